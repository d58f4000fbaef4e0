import { readFileSync } from "node:fs";
import { join } from "node:path";
import { entry, field, node, openFields, type } from "@/test/contentstack/support/model";
import { startStandIn } from "@/test/contentstack/support/stand-in";
import { buildSite, filesWith } from "@/test/support/site";
import { browserTest, expect } from "./support/site-test";

const rich = node("doc", [node("h2", ["Steep it"]), node("p", ["Use a warm kettle. <script>"])]);
const entries = {
  page: [entry("home", { url: "/" }), entry("tea", { title: "Tea", rich }), entry("news"), entry("offer")],
  product: [entry("mug", { price: 9 })],
};

// One build has both modes: the site at /direct is in direct mode. Two servers share its database.
const test = browserTest.extend({
  world: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const types = [type("page", openFields), type("product", [...openFields, field("price", "number")])];
      const stack = await startStandIn({ types, entries });
      const build = await buildSite({
        name: "contentstack",
        kitOnly: true,
        overlays: ["test/contentstack/fixture"],
        files: {
          "app/direct/price-tool.tsx": readFileSync("docs/examples/contentstack/price-tool.tsx", "utf8"),
          "lib/webmcp/viewer.ts": readFileSync("test/e2e/fixture/lib/webmcp/viewer.ts", "utf8"),
        },
        env: stack.env,
      });
      const listedByBuild = stack.requests.filter(
        ({ url }) => url.searchParams.has("skip") && url.pathname.endsWith("entries"),
      );
      const site = await build.start();
      const other = await build.start();
      await use({ stack, site, other, listedByBuild });
      await other.stop();
      await site.stop();
      stack.stop();
    },
    { scope: "worker", timeout: 900_000 },
  ],
  baseURL: ({ world }, use) => use(world.site.url),
});

function requestsOf(page) {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  return urls;
}

test("in proxy mode pages render and every tool works, and the browser never meets the token", async ({
  page,
  tools,
  world,
}) => {
  const { CONTENTSTACK_DELIVERY_TOKEN: token, CONTENTSTACK_ENDPOINT: endpoint } = world.stack.env;
  const urls = requestsOf(page);
  const response = await page.goto("/tea");
  expect(await response.text()).not.toContain(token);
  expect(response.headers()["cache-control"]).toContain("no-store");
  await expect(page.locator("h2#steep-it + p")).toHaveText("Use a warm kettle. <script>");
  expect(await tools.call("page-content")).toMatchObject({ pageId: "tea", title: "Tea" });
  expect((await tools.call("search", { query: "kettle" })).results).toMatchObject([{ section: "steep-it" }]);
  expect((await tools.call("navigation")).pages).toHaveLength(6);
  expect((await tools.call("list-content-types")).types).toHaveLength(2);
  expect(await tools.call("get-site-info")).toMatchObject({ name: "Stack" });
  expect(await tools.call("navigate-to", { path: "/" })).toEqual({ path: "/", title: "home" });
  expect((await tools.call("page-content")).pageId).toBe("home");

  expect(urls.filter((url) => url.startsWith(endpoint))).toEqual([]);
  expect(world.listedByBuild).toEqual([]);
  const output = [".next/static", ".next/server"].map((name) => join(world.site.folder, name));
  expect(filesWith("Open from dawn", ...output)).not.toEqual([]);
  expect(filesWith(token, ...output)).toEqual([]);
});

test("in direct mode the page asks Contentstack itself, from the first call on", async ({
  page,
  tools,
  world,
}) => {
  const urls = requestsOf(page);
  const upstream = () => urls.filter((url) => url.startsWith(world.stack.env.CONTENTSTACK_ENDPOINT));
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const hasSdk = async () =>
    (await Promise.all(scripts)).some((code) => code.includes("contentstack-delivery"));
  await page.goto("/direct/tea");
  await expect.poll(tools.names).toContain("get-price");
  expect([upstream(), await hasSdk()]).toEqual([[], false]);

  expect((await tools.call("search", { query: " " })).error.code).toBe("invalid_input");
  expect((await tools.call("page-content", { slug: 7 })).error.code).toBe("invalid_input");
  const [current, found] = await Promise.all([
    tools.call("page-content"),
    tools.call("search", { query: "about", limit: 9 }),
  ]);
  expect(current).toMatchObject({
    path: "/direct/tea",
    content: "About tea.\n\n## Steep it\n\nUse a warm kettle. \\<script>",
  });
  expect(found.results).toHaveLength(2);
  expect((await tools.call("navigation")).pages).toHaveLength(6);
  expect((await tools.call("list-content-types")).types).toHaveLength(2);
  expect([upstream().length, await hasSdk()]).toEqual([3, true]);
  expect(await tools.call("get-price")).toEqual({ price: 9 });
  expect(urls.filter((url) => url.includes("/_webmcp/api"))).toEqual([]);
});

for (const prefix of ["", "/direct"]) {
  test(`a hand-written page at ${prefix}/hours stands beside the entries`, async ({ page, tools }) => {
    await page.goto(`${prefix}/tea`);
    const { results } = await tools.call("search", { query: "dawn" });
    expect(results).toMatchObject([{ path: `${prefix}/hours`, title: "Hours" }]);
    expect((await tools.call("page-content", { slug: "hours" })).content).toBe("Open from dawn.");
    const served = await page.request.get(`/api/contentstack/routes/${prefix ? "direct" : "default"}`);
    expect(served.status()).toBe(prefix ? 200 : 404);
  });
}

test("in direct mode a failure is an error for the agent, and is not kept", async ({
  page,
  tools,
  world,
  allowErrors,
}) => {
  const logged = allowErrors(/answered 429/);
  await page.goto("/direct");
  world.stack.intercept = () => ({ status: 429, body: {} });
  const failure = await tools.call("navigation");
  world.stack.intercept = undefined;
  expect(failure.error).toMatchObject({ code: "content_unavailable", reason: "rate_limited" });
  expect(logged()).toHaveLength(1);
  expect((await tools.call("navigation")).pages).toHaveLength(6);
});

test("a webhook to one server takes pages out of the other's pages, menu and tools", async ({
  page,
  context,
  tools,
  world,
}) => {
  const { stack, site, other } = world;
  const status = async (path) => (await page.request.get(other.url + path)).status();
  expect([await status("/news"), await status("/offer")]).toEqual([200, 200]);
  stack.unpublish("news");
  stack.publish("page", entry("offer", { groups: ["members"] }));
  stack.publish("page", entry("fresh"));
  for (const uid of ["news", "offer", "fresh"]) {
    expect((await fetch(`${site.url}/api/contentstack`, stack.webhook("page", uid))).status).toBe(200);
  }
  await expect.poll(() => Promise.all(["/news", "/offer", "/fresh"].map(status))).toEqual([404, 404, 200]);
  await page.goto(other.url);
  await expect(page.getByLabel("Menu")).toHaveText("home, fresh, mug, Tea");
  expect((await tools.call("page-content", { pageId: "offer" })).error.code).toBe("page_not_found");
  await context.addCookies([{ name: "viewer", value: "members", url: other.url }]);
  expect(await status("/offer")).toBe(200);
});
