// One installed clone goes through these in order, since installing and building is what takes the time.

import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { env } from "@/lib/env";
import { toolsOf } from "@/lib/webmcp/testing/playwright";
import { migrate } from "@/scripts/database/migrations";
import { PART_NAMES, parts } from "@/scripts/remove/parts";
import { succeed } from "../support/commands";
import { removeFolder } from "../support/folder";
import { queryDatabase } from "../support/query";
import { cloneInto, commit, git, read, visit, write } from "./copy";

const folder = mkdtempSync(join(tmpdir(), "webmcp-remove-"));
const npm = (...args: string[]) => succeed(folder, ["npm", ...args]);
const install = () => npm("ci", "--prefer-offline", "--no-audit", "--no-fund");
const remove = (...names: string[]) =>
  succeed(folder, ["npm", "run", "remove", "--", ...names], {
    npm_config_offline: "true",
    npm_config_cache: join(folder, ".data/empty-cache"),
  });
const query = (sql: string) => queryDatabase(env.databaseUrl, sql);

beforeAll(async () => {
  cloneInto(folder);
  await install();
});
afterAll(() => removeFolder(folder));

const PRICING = `export const metadata = { title: "Pricing" };

export default function Pricing() {
  return (
    <article>
      <h1>Pricing</h1>
      <p>The Heron plan includes unlimited gondola rides.</p>
    </article>
  );
}
`;

test("without the example, a new page and a new tool file are all that an agent needs", async () => {
  await remove("example");
  commit(folder);
  write(folder, {
    "app/pricing/page.tsx": PRICING,
    "lib/webmcp/tools/opening-hours.ts": read(".", "docs/examples/opening-hours.ts"),
  });
  await npm("run", "build");
  expect(git(folder, "status", "--short")).toBe("?? app/pricing/\n?? lib/webmcp/tools/opening-hours.ts\n");

  const { page } = await visit(folder);
  const tools = toolsOf(page);
  expect(await page.title()).toContain("My site");
  expect(await page.locator("h1").innerText()).toBe("Welcome");
  expect(await tools.call("opening-hours", { day: "sat" })).toEqual({ opens: 9, closes: 17 });
  expect(await tools.names()).not.toContain("product-search");
  const { results } = await tools.call("search", { query: "gondola rides" });
  expect(results).toMatchObject([{ path: "/pricing", title: "Pricing" }]);
  const { content } = await tools.call("page-content", { pageId: results[0].pageId });
  expect(content).toContain("The Heron plan includes unlimited gondola rides.");
});

test.for(["lint", "typecheck"])("without the example, %s passes", async (script) => {
  await npm("run", script);
});

// The kit's own tests take minutes, so they run once, further down, with every part gone.
test("without the example, the tests of the other parts, the docs and the schema pass", async () => {
  await npm("test", "--", "test/auth", "test/contentstack", "docs.test", "schema-diff");
});

test("the other parts go too, offline, and leave a lockfile that installs", async () => {
  commit(folder);
  expect(await remove(...PART_NAMES.toReversed())).toContain("example is already gone");
  await install();
  for (const name of PART_NAMES.flatMap((part) => parts[part].dependencies ?? [])) {
    expect(read(folder, "package-lock.json")).not.toContain(`"node_modules/${name}"`);
    expect(existsSync(join(folder, "node_modules", name))).toBe(false);
  }
  commit(folder);
  await remove(...PART_NAMES);
  expect(git(folder, "status", "--short")).toBe("");
});

test.for(["lint", "typecheck", "test", "build"])("without any part, %s passes", async (script) => {
  await npm("run", script);
});

test("tables with data stay, empty ones go, and no later migration drops more", async () => {
  await query("INSERT INTO example_subscriber (email, offers) VALUES ('kept@example.com', true)");
  await migrate(env.databaseUrl, join(folder, "prisma/migrations"));
  expect(await query("SELECT email FROM example_subscriber")).toEqual([{ email: "kept@example.com" }]);
  expect(await query("SELECT 1 FROM pg_tables WHERE tablename LIKE 'auth%'")).toEqual([]);
  expect(await npm("run", "db:migration", "--", "later")).toContain("already match");
});
