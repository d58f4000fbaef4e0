// One installed copy serves all of these, since installing and building is what takes the time.

import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { migrationStatus } from "@/scripts/database/migrations";
import { run, succeed } from "../support/commands";
import { emptyFolder, removeFolder } from "../support/folder";
import { startPostgres } from "../support/postgres";
import { findProgram, freePort } from "../support/programs";
import { queryDatabase } from "../support/query";
import { startSite } from "../support/site";
import { callTool, serve, toolFile, unpackProject } from "./project";

const project = mkdtempSync(join(tmpdir(), "webmcp-hosting-"));
const search = (url: string) => callTool(url, "search", { query: "cold lakes" });
const searchByHand = (url: string) => callTool(url, "search", { query: "spores" });

beforeAll(() => unpackProject(project));
afterAll(() => removeFolder(project));

function addFile(path: string, text: string): void {
  writeFileSync(join(project, path), text);
  onTestFinished(() => rmSync(join(project, path), { force: true }));
}

async function deploymentVariables() {
  const postgres = await startPostgres({ migrated: false });
  onTestFinished(postgres.stop);
  return { DATABASE_URL: postgres.url, WEBMCP_SECRET: crypto.randomUUID(), CRON_SECRET: crypto.randomUUID() };
}

test("npm run dev serves with no set-up, takes a new tool live and keeps its data", async () => {
  expect(existsSync(join(project, ".gitignore"))).toBe(true);
  expect(existsSync(join(project, ".data"))).toBe(false);
  const first = await startSite(project, { dev: true });
  onTestFinished(first.stop);
  expect(await (await fetch(`${first.url}/quillwort`)).text()).toContain("cold lakes");
  expect(await search(first.url)).toContain("/quillwort");
  addFile("lib/webmcp/tools/dropped.ts", toolFile("dropped"));
  await expect.poll(() => callTool(first.url, "dropped"), { interval: 2000 }).toContain("dropped in");

  await first.query(
    "UPDATE webmcp_tool_log SET created_at = now() - interval '3 days' WHERE tool = 'search'",
  );
  const cleanup = (...args: string[]) => run(project, ["npm", "run", "cleanup-log", ...args]);
  expect((await cleanup()).output).toContain("Deleted 0 audit rows.");
  expect((await cleanup("--days=90")).code).toBe(1);
  expect((await cleanup("--", "--days=-1")).output).toContain("Usage");
  expect((await cleanup("--", "--days=2")).output).toContain("Deleted 1 audit row.");
  await first.stop();

  const second = await startSite(project, { dev: true });
  onTestFinished(second.stop);
  expect(await second.query("SELECT tool FROM webmcp_tool_log WHERE success")).toEqual([{ tool: "dropped" }]);
});

test("standalone output works from an empty folder, and holds no secret", async () => {
  const variables = await deploymentVariables();
  addFile(".env", `CRON_SECRET=${variables.CRON_SECRET}\n`);
  await succeed(project, ["npm", "run", "build", "--standalone"]);
  const copy = emptyFolder();
  cpSync(join(project, ".next/standalone"), copy, { recursive: true, verbatimSymlinks: true });

  expect(readdirSync(copy).filter((name) => /^\.(data|env)/.test(name))).toEqual([]);
  const secrets = [variables.CRON_SECRET, readFileSync(join(project, ".data/secret"), "utf8")];
  expect(await run(copy, ["grep", "-rlF", ...secrets.flatMap((text) => ["-e", text]), "."])).toEqual({
    code: 1,
    output: "",
  });
  for (const name of Object.keys(variables)) {
    const { code, output } = await run(copy, ["node", "server.js"], {
      ...variables,
      [name]: "",
      HOSTNAME: "127.0.0.1",
      PORT: `${await freePort()}`,
    });
    expect([code, output]).toEqual([1, expect.stringContaining(`${name} is not set`)]);
  }

  expect(await succeed(copy, ["node", "migrate.cjs"], variables)).toContain("Applied");
  const url = await serve(copy, ["server.js"], variables);
  const checkout = await startSite(project);
  onTestFinished(checkout.stop);
  const page = await (await fetch(`${url}/quillwort`)).text();
  expect(page).toContain("cold lakes");
  expect(page).toBe(await (await fetch(`${checkout.url}/quillwort`)).text());
  expect((await fetch(url + page.match(/\/_next\/static\/[^"]+\.js/)?.[0])).status).toBe(200);
  expect(await search(url)).toContain("/quillwort");
  expect(await searchByHand(url)).toContain("/isoetes");
  expect(await search(url)).toBe(await search(checkout.url));
});

test("vercel build migrates production, and its function answers a search from the output alone", async () => {
  const vercel = findProgram(["vercel"], "Install it with `npm install --global vercel`.");
  const variables = await deploymentVariables();
  mkdirSync(join(project, ".vercel"));
  const settings = { framework: "nextjs", installCommand: "" };
  writeFileSync(
    join(project, ".vercel/project.json"),
    JSON.stringify({ projectId: "test", orgId: "test", settings }),
  );
  const build = [vercel, "build", "--global-config", emptyFolder()];
  const quiet = { VERCEL_TELEMETRY_DISABLED: "1", NO_UPDATE_NOTIFIER: "1" };

  const refused = await run(project, build, quiet);
  expect(refused.code).toBe(1);
  for (const name of Object.keys(variables)) expect(refused.output).toContain(`${name} is not set`);

  await succeed(project, [...build, "--prod"], { ...quiet, ...variables });
  expect((await migrationStatus(variables.DATABASE_URL)).pending).toEqual([]);
  const output = join(project, ".vercel/output");
  expect(JSON.parse(readFileSync(join(output, "config.json"), "utf8")).crons).toEqual([
    { path: "/api/cron/cleanup-log", schedule: "15 3 * * *" },
  ]);

  // A function is its folder and the files that its configuration lists.
  const copy = emptyFolder();
  cpSync(realpathSync(join(output, "functions/mcp.func")), copy, { recursive: true, verbatimSymlinks: true });
  const { handler, filePathMap = {} } = JSON.parse(readFileSync(join(copy, ".vc-config.json"), "utf8"));
  for (const [to, from] of Object.entries<string>(filePathMap)) {
    cpSync(join(project, from), join(copy, to), { recursive: true, verbatimSymlinks: true });
  }
  expect(existsSync(join(copy, ".data"))).toBe(false);
  const listen = `http.createServer(require("./${handler}")).listen(process.env.PORT, "127.0.0.1")`;
  const url = await serve(copy, ["-e", listen], { ...variables, VERCEL: "1", VERCEL_ENV: "production" });
  expect(await search(url)).toContain("/quillwort");
  expect(await queryDatabase(variables.DATABASE_URL, "SELECT tool FROM webmcp_tool_log")).toEqual([
    { tool: "search" },
  ]);
  expect(await searchByHand(url)).toContain("/isoetes");
});

test("a hosted build migrates in production, and in a preview only a database declared its own", async () => {
  const variables = { ...(await deploymentVariables()), VERCEL: "1", VERCEL_ENV: "preview" };
  // With --help, all of the build runs but Next.js's own part.
  const build = ["npm", "run", "build", "--", "--help"];
  await succeed(project, build, variables);
  expect((await migrationStatus(variables.DATABASE_URL)).isEmpty).toBe(true);
  await succeed(project, build, { ...variables, WEBMCP_PREVIEW_OWNS_DATABASE: "1" });
  expect((await migrationStatus(variables.DATABASE_URL)).pending).toEqual([]);
  const production = { ...variables, ...(await deploymentVariables()), VERCEL_ENV: "production" };
  addFile("content/faulty.md", "---\npublishDate: soon\n---\n");
  expect((await run(project, build, production)).output).toContain("faulty.md");
  expect((await migrationStatus(production.DATABASE_URL)).isEmpty).toBe(true);
  rmSync(join(project, "content/faulty.md"));
  expect(await succeed(project, build, production)).toContain("Applied");
});

test.each(["search", "no spaces"])("the tool name %j fails the build, which names the file", async (name) => {
  addFile("lib/webmcp/tools/faulty.ts", toolFile(name));
  const { code, output } = await run(project, ["npm", "run", "build"]);
  expect(code).toBe(1);
  expect(output).toContain("lib/webmcp/tools/faulty.ts");
  expect(output).toContain(`"${name}"`);
});
