import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesWith } from "@/test/support/site";
import { expect, testOn } from "./support/site-test";

const files = {
  "webmcp.config.ts":
    'export default { sites: { de: { url: "/de", locale: "de", content: { dir: "content/de" } } } };',
  "lib/webmcp/viewer.ts": readFileSync("test/e2e/fixture/lib/webmcp/viewer.ts", "utf8"),
  "app/layout.tsx": `import Link from "next/link";
    import { WebMcpProvider } from "@/components/webmcp";
    import { getManifest, listPages } from "@/lib/webmcp/server";
    export default async function Layout({ children }) {
      const pages = await listPages({ audience: "static", depth: 1 });
      const menu = pages.map(({ path, title }) => <Link key={path} href={path}>{title}</Link>);
      return (
        <html lang="en"><body>
          <WebMcpProvider manifest={await getManifest()}><nav aria-label="Menu">{menu}</nav>{children}</WebMcpProvider>
        </body></html>
      );
    }`,
  "app/(app)/own/page.tsx": "export default () => <h1>By hand</h1>;",
  "app/clock/route.ts": `export function POST() {
      Date.now = () => Date.parse("2200-01-01");
      return new Response();
    }`,
  "content/index.md": "# Home",
  "content/own.md": "# Own",
  "content/tea/index.md":
    '# Tea\n<img src="/x" onerror="document.title=1"><script>document.title=1</script>\n\n## Install\n## Install\nWith a crowbar.',
  "content/tea/Café & c++.md": "# Odd name",
  "content/club/index.md": "---\ngroups: [members]\n---\n# Clubhouse",
  "content/club/lots.md": "# Geisha",
  "content/tea/soon.md": "---\npublishDate: 2200-01-01\n---\n# Harvest",
  "content/offer.md": "---\nexpiryDate: 2200-01-01\n---\n# Bargain",
  "content/de/index.md": "# Start",
  "content/de/tee.md": "# Tee",
};

const test = testOn({ name: "content", kitOnly: true, files });

async function visit(page, path) {
  const response = await page.goto(path);
  const headers = response.headers();
  const served = /private.*no-store/.test(headers["cache-control"]) ? "private" : headers["x-nextjs-cache"];
  return [response.status(), served, await page.locator("h1").textContent()];
}

test("public pages are static, on each site", async ({ page }) => {
  expect(await visit(page, "/")).toEqual([200, "HIT", "Home"]);
  expect(await visit(page, "/de")).toEqual([200, "HIT", "Start"]);
  expect(await visit(page, "/de/tee")).toEqual([200, "HIT", "Tee"]);
  await expect(page.locator("article")).toHaveAttribute("lang", "de");
  expect(await visit(page, "/own")).toEqual([200, "HIT", "By hand"]);
  expect(await visit(page, "/TEA")).toEqual([200, "HIT", "Tea"]);
  await expect(page.locator("h2#install-1")).toBeVisible();
  await expect(page).toHaveTitle("Tea");
});

test("links lead through the site without a page load", async ({ page }) => {
  await page.goto("/tea", { waitUntil: "networkidle" });
  await page.evaluate(() => Object.assign(window, { sameLoad: true }));
  for (const name of ["Odd name", "Home"]) {
    await page.getByRole("link", { name }).click();
    await expect(page.locator("h1")).toHaveText(name);
  }
  await expect(page).toHaveURL("/");
  expect(await page.evaluate(() => window.sameLoad)).toBe(true);
});

test("a members' page renders for members only, and is cached for no one", async ({
  page,
  context,
  site,
}) => {
  await context.addCookies([{ name: "viewer", value: "members", url: site.url }]);
  expect(await visit(page, "/club")).toEqual([200, "private", "Clubhouse"]);
  await expect(page.getByRole("link", { name: "Geisha" })).toBeVisible();
  expect(await visit(page, "/club/lots")).toEqual([200, "private", "Geisha"]);
  await context.clearCookies();
  for (const path of ["/club", "/club/lots", "/CLUB", "/missing"]) {
    expect(await visit(page, path)).toEqual([404, "private", "404"]);
    expect(await page.content()).not.toMatch(/Clubhouse|Geisha/);
  }
});

test("nothing restricted or dated is in a static page or the client bundle", ({ site }) => {
  const output = [".next/static", ".next/server/app"].map((name) => join(site.folder, name));
  const holding = (text) => filesWith(text, ...output).filter((file) => /\.(html|rsc|js)$/.test(file));
  expect(holding("Odd name")).not.toEqual([]);
  expect(["Clubhouse", "Geisha", "Harvest", "Bargain"].flatMap(holding)).toEqual([]);
});

test("an agent reads the site of the page that it is on", async ({ page, tools }) => {
  await page.goto("/tea");
  const { results } = await tools.call("search", { query: "crowbar" });
  expect(results).toMatchObject([{ path: "/tea", section: "install-1" }]);
  const { content } = await tools.call("page-content", { section: results[0].section });
  expect(content).toBe("## Install\nWith a crowbar.");
  await page.goto("/de");
  expect((await tools.call("navigation")).pages).toMatchObject([{ path: "/de" }, { path: "/de/tee" }]);
});

// Last, since the server's clock stays where this puts it.
test("a page appears and expires on time, without a deploy", async ({ page }) => {
  expect(await visit(page, "/tea/soon")).toEqual([404, "private", "404"]);
  expect(await visit(page, "/offer")).toEqual([200, "private", "Bargain"]);
  await page.request.post("/clock");
  expect(await visit(page, "/tea/soon")).toEqual([200, "private", "Harvest"]);
  expect(await visit(page, "/offer")).toEqual([404, "private", "404"]);
});
