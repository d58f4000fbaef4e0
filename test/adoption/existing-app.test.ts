import { readdirSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { toolsOf } from "@/lib/webmcp/testing/playwright";
import { callTool } from "../hosting/project";
import { succeed } from "../support/commands";
import { expectErrors } from "../support/console";
import { emptyFolder } from "../support/folder";
import { cloneInto, read, visit, write } from "./copy";

const QUIET = { npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_fund: "false" };

function patched(text: string, diff: string): string {
  return diff.split("@@\n").reduce((result, hunk) => {
    const without = (sign: string) =>
      hunk.replace(new RegExp(`^\\${sign}.*\n`, "gm"), "").replace(/^./gm, "");
    expect(result).toContain(without("+"));
    return result.replace(without("+"), without("-"));
  }, text);
}

/** Runs the guide's commands, and puts its code in the file that the text above each block names. */
async function follow(guide: string, app: string): Promise<void> {
  let file = "";
  for (const { type, info, content } of new MarkdownIt({ html: true }).parse(guide, {})) {
    if (type === "inline") file = content.match(/^In `(.+)`:$/)?.[1] ?? "";
    if (type !== "fence") continue;
    if (info !== "sh") write(app, { [file]: info === "diff" ? patched(read(app, file), content) : content });
    else for (const line of content.trim().split("\n")) await succeed(app, line.split(" "), QUIET);
  }
}

test("the guide takes an app from create-next-app to an agent's call", async () => {
  const parent = emptyFolder();
  const app = join(parent, "app");
  cloneInto(join(parent, "starter"));
  // With CI set, --yes means the defaults and not the answers last given on this machine.
  const create = [
    "npx",
    "--yes",
    "create-next-app@16.4.3",
    "app",
    "--yes",
    "--skip-install",
    "--disable-git",
  ];
  await succeed(parent, create, { ...QUIET, CI: "1" });
  // next/font/google downloads the fonts as it builds.
  const fonts = 'const Geist = (_: object) => ({ variable: "" });\nconst Geist_Mono = Geist;';
  write(app, { "app/layout.tsx": read(app, "app/layout.tsx").replace(/^.*next\/font\/google.*$/m, fonts) });
  write(app, { "next.config.ts": read(app, "next.config.ts").replace("= {", '= { output: "standalone",') });

  await follow(read(".", "docs/existing-app.md"), app);
  await succeed(app, ["npm", "run", "lint"]);
  expect(readdirSync(join(app, ".next/standalone"))).toContain("migrate.cjs");

  const { site, page } = await visit(app);
  const tools = toolsOf(page);
  expect(await tools.call("opening-hours", { day: "sat" })).toEqual({ opens: 9, closes: 17 });
  expect(await callTool(site.url, "opening-hours", { day: "sun" })).toContain("Closed on Sundays.");
  expect(await (await fetch(`${site.url}/.well-known/webmcp`)).text()).toContain("opening-hours");
  expect(await tools.call("search", { query: "starting point" })).toMatchObject({ results: [{ path: "/" }] });

  expect((await fetch(`${site.url}/_webmcp/console/api/log`)).status).toBe(403);
  expectErrors(/status of 403/);
  await page.goto(`${site.url}/_webmcp/console`, { waitUntil: "commit" });
  await page.getByRole("heading", { name: "The console is for admins" }).waitFor({ timeout: 60_000 });
  await page.close();
});
