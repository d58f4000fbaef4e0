import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { emptyFolder } from "../support/folder";
import { environment } from "../support/site";

const SECRET = "s".repeat(32);
const DATABASE = "postgresql://127.0.0.1/never-opened";
const COMMAND = `import { prepareEnvironment } from "./scripts/environment.ts";
  const { forNext } = await prepareEnvironment();
  console.log(JSON.stringify([process.env.DATABASE_URL, process.env.WEBMCP_SECRET, forNext.DATABASE_URL ?? null]));`;

function checkout(files: Record<string, string | Buffer>) {
  const cwd = emptyFolder();
  for (const name of ["node_modules", "scripts", "prisma", "lib"])
    symlinkSync(resolve(name), join(cwd, name), "junction");
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const args = ["--import", "tsx", "--input-type=module", "-e", COMMAND];
  return {
    cwd,
    prepare: (more = {}) =>
      spawnSync(process.execPath, args, { cwd, env: environment(more), encoding: "utf8" }),
  };
}

test("a .env.local with a byte order mark and CRLF is read, and left for Next.js to load", () => {
  const { cwd, prepare } = checkout({
    ".env.local": `\uFEFFDATABASE_URL=${DATABASE}\r\nWEBMCP_SECRET="${SECRET}"\r\n`,
    ".env": "DATABASE_URL=overridden",
  });
  expect(JSON.parse(prepare().stdout)).toEqual([DATABASE, SECRET, null]);
  expect(existsSync(join(cwd, ".data"))).toBe(false);
});

test.each([
  [Buffer.from(`\uFEFFDATABASE_URL=${DATABASE}`, "utf16le"), ".env is not UTF-8"],
  ["WEBMCP_SECRET=changeme", "WEBMCP_SECRET is too short"],
])("a faulty .env is refused with its cause (%#)", (text, message) => {
  expect(checkout({ ".env": text }).prepare()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

test("a blank secret is generated once for a checkout, and never on Vercel", () => {
  const { prepare } = checkout({ ".env": `DATABASE_URL=${DATABASE}\nWEBMCP_SECRET=\n` });
  const secret = (more = {}) => JSON.parse(prepare(more).stdout)[1];
  const first = secret();
  expect(first).toMatch(/^[\da-f]{64}$/);
  expect(secret()).toBe(first);
  expect(secret({ VERCEL: "1" })).toBe("");
});
