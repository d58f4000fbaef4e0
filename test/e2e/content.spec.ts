// Builds a small app of its own, since dates, groups and routes are fixed at build time.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "@playwright/test";

/** Below the project, so that the copy finds node_modules. */
const APP = resolve(".webmcp/content-spec");
const NEXT = createRequire(import.meta.url).resolve("next/dist/bin/next");

const FILES = {
  "webmcp.config.ts":
    'export default { sites: { de: { url: "/de", locale: "de", content: { dir: "content/de" } } } };',
  "next.config.ts": `import { withWebMcp } from "./lib/webmcp/next";
    import config from "./webmcp.config";
    export default withWebMcp({ typescript: { ignoreBuildErrors: true } }, config);`,
  "lib/webmcp/viewer.ts": `export const getViewer = async (headers) =>
    headers.get("cookie")?.includes("member=1") ? { id: "1", groups: ["members"] } : null;`,
  "app/layout.tsx": `import Link from "next/link";
    import { listPages } from "@/lib/webmcp/server";
    export default async function Layout({ children }) {
      const pages = await listPages({ audience: "static", depth: 1 });
      const menu = pages.map(({ path, title }) => <Link key={path} href={path}>{title}</Link>);
      return <html lang="en"><body><nav aria-label="Menu">{menu}</nav>{children}</body></html>;
    }`,
  "app/(app)/own/page.tsx": "export default () => <h1>By hand</h1>;",
  "build-content.mts": 'import { buildContent } from "./scripts/build-content"; await buildContent();',
  // Lets a test move the server's clock.
  "clock.cjs": `const { now } = Date;
    Date.now = () => now() + Number(require("node:fs").readFileSync("skip", "utf8"));`,
  skip: "0",
  "content/index.md": "# Home",
  "content/own.md": "# Own",
  "content/tea/index.md":
    '# Tea\n<img src="/x" onerror="document.title=1"><script>document.title=1</script>\n\n## Install\n## Install',
  "content/tea/Café & c++.md": "# Odd name",
  "content/club/index.md": "---\ngroups: [members]\n---\n# Clubhouse",
  "content/club/lots.md": "# Geisha",
  "content/tea/soon.md": "---\npublishDate: 2200-01-01\n---\n# Harvest",
  "content/offer.md": "---\nexpiryDate: 2200-01-01\n---\n# Bargain",
  "content/de/index.md": "# Start",
};

let server: ChildProcess;
let origin: string;

test.describe.configure({ mode: "serial" });

test.beforeAll(async () => {
  test.setTimeout(900_000);
  rmSync(APP, { recursive: true, force: true });
  for (const part of ["app/(content)", "components", "lib", "scripts", "package.json", "tsconfig.json"]) {
    cpSync(part, join(APP, part), { recursive: true });
  }
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(APP, name)), { recursive: true });
    writeFileSync(join(APP, name), text);
  }
  execFileSync(process.execPath, ["--import", "tsx", "build-content.mts"], { cwd: APP });
  execFileSync(process.execPath, [NEXT, "build"], { cwd: APP });
  // A server needs only the snapshot.
  rmSync(join(APP, "content"), { recursive: true });
  server = spawn(process.execPath, ["-r", "./clock.cjs", NEXT, "start", "-p", "0"], { cwd: APP });
  origin = await new Promise((ready, failed) => {
    server.once("exit", () => failed(new Error("The server did not start.")));
    server.stdout.on("data", (chunk) => /http:\/\/localhost:\d+/.exec(chunk)?.forEach(ready));
  });
});

test.afterAll(() => {
  server?.kill();
  rmSync(APP, { recursive: true, force: true, maxRetries: 5 });
});

async function visit(page, path) {
  const response = await page.goto(origin + path);
  const headers = response.headers();
  const served = /private.*no-store/.test(headers["cache-control"]) ? "private" : headers["x-nextjs-cache"];
  return [response.status(), served, await page.locator("h1").textContent()];
}

test("public pages are static, on each site", async ({ page }) => {
  expect(await visit(page, "/")).toEqual([200, "HIT", "Home"]);
  expect(await visit(page, "/de")).toEqual([200, "HIT", "Start"]);
  await expect(page.locator("article")).toHaveAttribute("lang", "de");
  expect(await visit(page, "/own")).toEqual([200, "HIT", "By hand"]);
  expect(await visit(page, "/TEA")).toEqual([200, "HIT", "Tea"]);
  await expect(page.locator("h2#install-1")).toBeVisible();
  await expect(page).toHaveTitle("Tea");
});

test("links lead through the site without a page load", async ({ page }) => {
  await page.goto(`${origin}/tea`, { waitUntil: "networkidle" });
  await page.evaluate(() => Object.assign(window, { sameLoad: true }));
  for (const name of ["Odd name", "Home"]) {
    await page.getByRole("link", { name }).click();
    await expect(page.locator("h1")).toHaveText(name);
  }
  await expect(page).toHaveURL(`${origin}/`);
  expect(await page.evaluate(() => window.sameLoad)).toBe(true);
});

test("a members' page renders for members only, and is cached for no one", async ({ page, context }) => {
  await context.addCookies([{ name: "member", value: "1", url: origin }]);
  expect(await visit(page, "/club")).toEqual([200, "private", "Clubhouse"]);
  await expect(page.getByRole("link", { name: "Geisha" })).toBeVisible();
  expect(await visit(page, "/club/lots")).toEqual([200, "private", "Geisha"]);
  await context.clearCookies();
  for (const path of ["/club", "/club/lots", "/CLUB", "/missing"]) {
    expect(await visit(page, path)).toEqual([404, "private", "404"]);
    expect(await page.content()).not.toMatch(/Clubhouse|Geisha/);
  }
});

test("nothing restricted or dated is in a static page or the client bundle", () => {
  const files = [".next/static", ".next/server/app"]
    .flatMap((dir) => readdirSync(join(APP, dir), { recursive: true }).map((name) => join(APP, dir, name)))
    .filter((file) => /\.(html|rsc|js)$/.test(file));
  const holding = (words) => files.filter((file) => words.test(readFileSync(file, "utf8")));
  expect(holding(/Odd name/)).not.toEqual([]);
  expect(holding(/Clubhouse|Geisha|Harvest|Bargain/)).toEqual([]);
});

test("a page appears and expires on time, without a deploy", async ({ page }) => {
  expect(await visit(page, "/tea/soon")).toEqual([404, "private", "404"]);
  expect(await visit(page, "/offer")).toEqual([200, "private", "Bargain"]);
  writeFileSync(join(APP, "skip"), String(Date.parse("2200-01-01") - Date.now()));
  expect(await visit(page, "/tea/soon")).toEqual([200, "private", "Harvest"]);
  expect(await visit(page, "/offer")).toEqual([404, "private", "404"]);
});
