import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { env } from "@/lib/env";
import { emptyFolder } from "../support/folder";
import { environment } from "../support/site";

const SECRET = "s".repeat(32);
const DATABASE = "postgresql://127.0.0.1/never-opened";
const COMMAND = `import { prepareEnvironment } from "./scripts/environment.ts";
  const { forNext } = await prepareEnvironment({ dev: false });
  console.log(JSON.stringify([process.env.DATABASE_URL, process.env.WEBMCP_SECRET, forNext.DATABASE_URL ?? null]));`;

function checkout(files: Record<string, string | Buffer>) {
  const cwd = emptyFolder();
  for (const name of ["node_modules", "scripts", "prisma", "lib"])
    symlinkSync(resolve(name), join(cwd, name), "junction");
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const node = (args: string[], more = {}) =>
    spawnSync(process.execPath, ["--import", "tsx", ...args], {
      cwd,
      env: environment(more),
      encoding: "utf8",
    });
  return {
    cwd,
    node,
    prepare: (more = {}, code = COMMAND) => node(["--input-type=module", "-e", code], more),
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

test("what `vercel env pull` wrote does not make Next.js, which loads the file too, believe it is on Vercel", () => {
  const { prepare } = checkout({
    ".env.local": `DATABASE_URL=${DATABASE}\nVERCEL="1"\nVERCEL_ENV="preview"\nVERCEL_URL="a.example"\n`,
  });
  const { stdout } = prepare(
    {},
    `import { prepareEnvironment } from "./scripts/environment.ts";
    console.log(JSON.stringify((await prepareEnvironment({ dev: false })).forNext));`,
  );
  const asNext = `import next from "@next/env";
    import { env } from "./lib/env.ts";
    next.loadEnvConfig(".");
    console.log(env.databaseUrl, env.onVercel, env.environment, env.platformUrl);`;
  expect(prepare(JSON.parse(stdout), asNext).stdout).toBe(`${DATABASE} false production undefined\n`);
});

test("a command changes the database of npm run dev unless told otherwise, and names it", () => {
  const { host, pathname } = new URL(env.databaseUrl);
  const { node } = checkout({
    ".env.development": `DATABASE_URL=${env.databaseUrl}`,
    ".env.production": `DATABASE_URL=postgresql://nobody:wrong@${host}/live`,
  });
  expect(node(["scripts/migrate.ts"]).stdout).toBe(
    `Database: ${host}${pathname}\nThe database is up to date.\n`,
  );
  expect(node(["scripts/migrate.ts", "--production"]).stdout).toBe(`Database: ${host}/live\n`);
  expect(node(["scripts/migrate.ts"], { NODE_ENV: "production" }).stdout).toBe(`Database: ${host}/live\n`);
  expect(node(["scripts/migrate.ts", "--prod"]).stderr).toBe("Error: Unknown option '--prod'\n");
});
