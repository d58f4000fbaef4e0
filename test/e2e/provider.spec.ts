import { expect, test } from "./support/lab";

const PUBLIC = ["add", "add-confirmed", "add-slowly", "count", "echo"];
const BUILT_IN = ["get-page-meta", "get-site-info", "navigate-to", "search"];

/** Requests other than the document and its static files. */
function watchRequests(page) {
  const urls = [];
  page.on("request", (request) => {
    if (!["document", "script", "stylesheet"].includes(request.resourceType()))
      urls.push(new URL(request.url()).pathname);
  });
  return urls;
}

test("an anonymous visit registers the tools with no request and no cookie", async ({
  page,
  tools,
  context,
  baseURL,
}) => {
  const requests = watchRequests(page);
  const response = await page.goto("/lab", { waitUntil: "networkidle" });
  expect(response.headers()["x-nextjs-cache"]).toBe("HIT");
  await expect.poll(tools.names).toEqual(expect.arrayContaining([...PUBLIC, ...BUILT_IN]));
  for (const name of ["tracked", "at-checkout", "members-only"])
    expect(await tools.names()).not.toContain(name);
  await expect(page.locator("head meta[http-equiv=origin-trial]")).toHaveAttribute("content", 'to"ken');
  await expect(page.getByLabel("WebMCP")).toContainText(/^ready: .*echo/);

  page.on("request", (request) => requests.push(request.url()));
  expect(await tools.call("get-site-info")).toEqual({
    name: "Lab",
    description: "",
    url: baseURL,
    locale: "en",
  });
  expect((await tools.call("get-page-meta")).title).toBe("Lab home");
  expect(requests).toEqual([]);
  expect(await context.cookies()).toEqual([]);
});

test("with apiBasePath changed, calls go there and the old path answers 404", async ({
  page,
  tools,
  request,
}) => {
  const requests = watchRequests(page);
  await page.goto("/lab");
  expect(await tools.call("echo", { text: "hi" })).toMatchObject({ text: "hi", page: "/lab" });
  expect((await tools.call("echo", { text: 1 })).error).toMatchObject({
    code: "invalid_input",
    issues: [{ path: "text", rule: "type" }],
  });
  expect(requests).toEqual(["/agents", "/agents/echo", "/agents/echo"]);
  for (const path of ["/_webmcp/api", "/_webmcp/api/echo", "/%5Fwebmcp/api"]) {
    expect((await request.post(path, { data: { path: "/" } })).status()).toBe(404);
  }
});

test("page rules follow client navigation, and leaving the provider unregisters everything", async ({
  page,
  tools,
}) => {
  await page.goto("/lab");
  await tools.call("count");
  await page.getByRole("link", { name: "/lab/checkout" }).click();
  await expect.poll(tools.names).toContain("at-checkout");
  expect(await tools.names()).not.toContain("echo");
  expect(await tools.call("at-checkout")).toEqual({ ok: true });
  await page.goBack();
  expect((await tools.call("echo", { text: "back" })).page).toBe("/lab");
  expect(await tools.names()).not.toContain("at-checkout");
  await page.getByRole("link", { name: "/bare" }).click();
  await expect.poll(tools.names).toEqual([]);
  expect(await page.evaluate(() => window.webmcp)).toBeUndefined();
});

test("get-page-meta is right after any navigation, even with slow metadata", async ({
  page,
  tools,
  baseURL,
}) => {
  await page.goto("/lab");
  await page.getByRole("link", { name: "/lab/slow" }).click();
  await page.waitForURL("**/slow");
  expect(await tools.call("get-page-meta")).toEqual({
    path: "/lab/slow",
    title: "Slow title",
    description: "It came late.",
    locale: "en",
    canonical: `${baseURL}/lab/slow`,
  });
  await tools.call("navigate-to", { path: "/lab/checkout" });
  expect(await tools.call("get-page-meta")).toMatchObject({
    title: "Checkout",
    description: "",
    canonical: "https://example.com/pay",
  });
});

test("a viewer's tools come and go with viewerKey, and stay through navigation", async ({ page, tools }) => {
  await page.goto("/lab");
  await expect.poll(tools.names).toContain("echo");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect.poll(tools.names).toContain("members-only");
  await tools.call("navigate-to", { path: "/lab/checkout" });
  expect(await tools.names()).toEqual(expect.arrayContaining(["members-only", "at-checkout"]));
  expect(await tools.call("members-only")).toEqual({ ok: true });
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect.poll(tools.names).not.toContain("members-only");
});

test("ten calls on a nonce that no longer works share one refresh, and each runs once", async ({
  page,
  tools,
  context,
}) => {
  await page.goto("/lab");
  await tools.call("count");
  await context.clearCookies();
  const requests = watchRequests(page);
  await Promise.all(Array.from({ length: 10 }, () => tools.call("add")));
  expect(requests.filter((path) => path === "/agents")).toHaveLength(1);
  expect(await tools.call("count")).toEqual({ count: 10 });
});

test("ten calls on a nonce that has expired share one refresh, and none is sent twice", async ({
  page,
  tools,
}) => {
  await page.goto("/lab");
  await tools.call("count");
  await page.clock.setSystemTime(Date.now() + 11 * 60_000);
  const requests = watchRequests(page);
  await Promise.all(Array.from({ length: 10 }, () => tools.call("add")));
  expect(requests).toEqual(["/agents", ...Array(10).fill("/agents/add")]);
  expect(await tools.call("count")).toEqual({ count: 10 });
});

test("a page that is used a day later refreshes its nonce unseen, and once, whatever its clock says", async ({
  page,
  tools,
}) => {
  await page.goto("/lab");
  await tools.call("count");
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  const requests = watchRequests(page);
  expect(await tools.call("add")).toEqual({ count: 1 });
  await tools.call("count");
  expect(requests).toEqual(["/agents", "/agents/add", "/agents/count"]);
});

test("two tabs that make their first call at once are one visitor", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await tab.goto("/lab");
    await expect(tab.getByLabel("WebMCP")).toContainText("ready");
  }
  const [first, second] = await Promise.all(tabs.map((tab) => tab.webmcp.callTool("echo", { text: "" })));
  expect(first.visitorId).toBe(second.visitorId);
});

test("it works in a cross-site iframe that allows tools", async ({ page, baseURL }) => {
  const host = new URL("/bare", baseURL);
  host.hostname = host.hostname === "localhost" ? "127.0.0.1" : "localhost";
  await page.goto(host.href);
  await page.evaluate(
    (src) => document.body.append(Object.assign(document.createElement("iframe"), { src, allow: "tools" })),
    `${baseURL}/lab`,
  );
  await expect(page.frameLocator("iframe").getByLabel("WebMCP")).toContainText("ready");
  const frame = page.frames()[1];
  expect(await frame.webmcp.callTool("add", {})).toEqual({ count: 1 });
  expect(await frame.webmcp.callTool("add", {})).toEqual({ count: 2 });
});

test("it falls back to navigator.modelContext", async ({ page }) => {
  await page.addInitScript(() => {
    const context = document.modelContext;
    Object.defineProperty(document, "modelContext", { value: undefined });
    Object.defineProperty(navigator, "modelContext", { value: context });
  });
  await page.goto("/lab");
  await expect.poll(async () => (await page.webmcp.tools()).map(({ name }) => name)).toContain("echo");
});

for (const [state, reason, remove] of [
  ["WebMCP", "no browser support", () => delete Document.prototype.modelContext],
  [
    "a secure context",
    "no secure context",
    () => Object.defineProperty(window, "isSecureContext", { value: false }),
  ],
]) {
  test(`without ${state} it registers nothing, and says why only under debug`, async ({ page, tools }) => {
    const lines = [];
    page.on("console", (message) => message.text().startsWith("[webmcp]") && lines.push(message.text()));
    await page.addInitScript(remove);
    await page.goto("/lab");
    await expect(page.getByLabel("WebMCP")).toContainText("unsupported");
    expect([await tools.names(), lines]).toEqual([[], []]);
    await page.goto("/cookiebot");
    await expect.poll(() => lines).toContain(`[webmcp] WebMCP is not registered: ${reason}`);
  });
}

test.describe("navigate-to", () => {
  test("uses the client router, and resolves once the new page's tools are there", async ({
    page,
    tools,
  }) => {
    await page.goto("/lab");
    await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
    expect(await tools.call("navigate-to", { path: "/lab/product?from=agent" })).toEqual({
      path: "/lab/product",
      title: "Product",
    });
    expect(await tools.names()).toEqual(expect.arrayContaining(["get-product", "clicks"]));
    expect(await tools.call("navigate-to", { path: "/lab/slow/" })).toEqual({
      path: "/lab/slow",
      title: "Slow title",
    });
    expect(await tools.call("navigate-to", { path: "/lab/slow" })).toEqual({
      path: "/lab/slow",
      title: "Slow title",
    });
    expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
  });

  test("refuses other origins, scripts and whatever is no page", async ({ page, tools }) => {
    await page.goto("/lab");
    const codeFor = async (path) => (await tools.call("navigate-to", { path })).error?.code;
    const foreign = [
      "http://localhost:1/",
      "//localhost:1",
      "/\\localhost:1",
      "/\t/localhost:1",
      "/.//localhost:1",
    ];
    for (const path of [...foreign, "javascript:alert(1)", " javascript:1", "data:,", "", 7]) {
      expect(await codeFor(path), String(path)).toBe("invalid_input");
    }
    for (const path of ["/nowhere", "/agents"]) expect(await codeFor(path)).toBe("page_not_found");
    expect(new URL(page.url()).pathname).toBe("/lab");
  });
});
