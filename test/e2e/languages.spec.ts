import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { RPC_HEADERS, toolCall } from "@/test/support/rpc";
import { ENGLISH, languages, PRICING, pathsIn } from "./support/languages";
import { expect, testOn } from "./support/site-test";

const test = testOn(languages);
const found = async (tools, query) => (await tools.call("search", { query })).results.map(({ path }) => path);

test.describe("hand-written pages", () => {
  test.beforeEach(({ page }) => page.goto("/en"));

  test("an agent finds a streamed phrase and reads only the page's own text", async ({ tools, request }) => {
    expect(await (await request.get("/en/pricing")).text()).toContain('<div hidden id="S:');
    const { results } = await tools.call("search", { query: "shillings" });
    expect(results).toMatchObject([{ path: "/en/pricing", title: "Pricing", section: "rates" }]);
    expect(await tools.call("page-content", { pageId: results[0].pageId })).toMatchObject({
      description: "What a firing costs.",
      content: PRICING,
    });
    expect(await found(tools, "celadon")).toEqual(["/en/plans"]);
    expect(await found(tools, "weight")).toEqual(["/en/quote"]);
  });

  test("navigation, the sitemap and llms.txt list the public pages and no other", async ({
    tools,
    request,
  }) => {
    expect(pathsIn(await tools.call("navigation"))).toEqual(ENGLISH);
    const listed = async (file, pattern) =>
      [...(await (await request.get(file)).text()).matchAll(pattern)].map(([, url]) => new URL(url).pathname);
    expect(await listed("/en/sitemap.xml", /<loc>(.*?)</g)).toEqual(ENGLISH);
    expect((await listed("/en/llms.txt", /\]\((.*?)\)/g)).slice(2)).toEqual(ENGLISH);
  });

  test("a prerendered page that the proxy guards stays out, and the build says so", async ({
    tools,
    site,
    request,
  }) => {
    expect(readFileSync(join(site.folder, ".next/server/app/en/account.html"), "utf8")).toContain("tenmoku");
    expect((await request.get("/en/account")).status()).toBe(401);
    expect(await found(tools, "tenmoku")).toEqual([]);
    const files = ["default", "de"].map((key) =>
      readFileSync(join(site.folder, `.webmcp/content/${key}.snapshot`)),
    );
    expect(Buffer.concat(files).includes("tenmoku")).toBe(false);
    const again = 'import("./scripts/build-routes.ts").then(({ buildRoutes }) => buildRoutes(0))';
    const output = execFileSync(process.execPath, ["--import", "tsx", "-e", again], {
      cwd: site.folder,
      encoding: "utf8",
    });
    expect(output).toMatch(/Left out \/en\/account: the proxy .* content\.routes\.include/);
  });

  test("a route takes a Markdown page's place, and keeps its id", async ({ tools, page }) => {
    expect(await tools.call("page-content", { pageId: "about" })).toMatchObject({
      content: "Handmade porcelain.",
    });
    expect(await found(tools, "superseded")).toEqual([]);
    await page.goto("/en/about");
    await expect(page.locator("main")).toHaveText("Handmade porcelain.");
  });
});

test.describe("languages", () => {
  test("both are static, and restricted and missing pages answer 404", async ({ request }) => {
    for (const path of ["/en", "/de", "/en/glazes", "/de/glasuren", "/en/pricing", "/de/pricing"]) {
      const headers = (await request.get(path)).headers();
      expect([path, headers["x-nextjs-prerender"], headers["cache-control"]]).toEqual([
        path,
        expect.stringContaining("1"),
        expect.stringContaining("s-maxage"),
      ]);
    }
    for (const path of ["/en/club", "/de/glazes", "/en/nowhere", "/fr/pricing", "/favicon.ico"])
      expect([path, (await request.get(path)).status()]).toEqual([path, 404]);
    const home = await request.get("/", { headers: { "accept-language": "de-CH" } });
    expect(new URL(home.url()).pathname).toBe("/de");
  });

  test("each has its own index, stemming and ids", async ({ page, tools }) => {
    await page.goto("/de");
    expect(await found(tools, "Haus")).toEqual(["/de/glasuren"]);
    expect(await found(tools, "Taler")).toEqual(["/de/pricing"]);
    expect(await found(tools, "shillings")).toEqual([]);
    expect(await tools.call("page-content", { pageId: 1 })).toMatchObject({ path: "/de/glasuren" });
    expect(await tools.call("page-content")).toMatchObject({ path: "/de", title: "Willkommen" });

    await tools.call("navigate-to", { path: "/de/glasuren" });
    await page.evaluate(() => window.next.router.push("/en"));
    await expect(page.locator("h1")).toHaveText("Welcome");
    await expect.poll(() => found(tools, "mixed")).toEqual(["/en/glazes"]);
    expect(await found(tools, "Taler")).toEqual([]);
    expect(await tools.call("page-content", { pageId: 1 })).toMatchObject({ path: "/en/glazes" });
  });

  test("each has its own page rules", async ({ page, tools }) => {
    await page.goto("/en/pricing");
    await expect.poll(tools.names).toContain("book");
    await page.goto("/de/pricing");
    await expect.poll(tools.names).toContain("search");
    expect(await tools.names()).not.toContain("book");
  });

  test("each has its own discovery and MCP address", async ({ request, site }) => {
    for (const [prefix, path] of [
      ["/en", "/en/glazes"],
      ["/de", "/de/glasuren"],
      ["", "/en/glazes"],
    ]) {
      const listing = await (await request.get(`${prefix}/.well-known/webmcp.json`)).text();
      expect(listing).toContain(`${site.url}${prefix || "/en"}/mcp`);
      const answer = await request.post(`${prefix}/mcp`, {
        maxRedirects: 0,
        headers: RPC_HEADERS,
        data: toolCall("page-content", { pageId: 1 }),
      });
      expect(await answer.text()).toContain(path);
    }
    expect(await (await request.get("/robots.txt")).text()).toContain(`${site.url}/de/sitemap.xml`);
  });

  test("the dialog and the widget speak the site's language", async ({ page, tools }) => {
    await page.goto("/de");
    const calling = tools.call("book");
    const dialog = page.getByRole("dialog", { name: "Bitte bestätigen" });
    await expect(dialog.getByRole("button")).toHaveText(["Ablehnen", "Bestätigen"]);
    await expect(dialog).toContainText("Einen Brand buchen");
    await dialog.getByRole("button", { name: "Bestätigen" }).click();
    expect(await calling).toEqual({ locale: "de" });
    await page.getByRole("button", { name: "Agent verbinden" }).click();
    await expect(page.getByText("Einen Desktop-Agenten verbinden")).toBeVisible();
    await page.goto("/en");
    await expect(page.getByRole("button", { name: "Connect an agent" })).toBeVisible();
  });
});
