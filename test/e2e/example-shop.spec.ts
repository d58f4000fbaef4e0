import { startPostgres } from "../support/postgres";
import { startSite } from "../support/site";
import { expect, test, toolsOf } from "./support/project";

const huila = { productId: "huila-washed", quantity: 2 };
const orders = (site) => site.query("SELECT total_cents FROM example_order");

/** What it takes to send a page's call again. Playwright leaves partitioned cookies out of a request's headers. */
async function headersOf(request) {
  const cookies = await request.frame().page().context().cookies();
  const own = Object.entries(request.headers()).filter(([name]) =>
    /^(content-type|idempotency-key|x-webmcp-)/.test(name),
  );
  return {
    ...Object.fromEntries(own),
    cookie: cookies.map(({ name, value }) => `${name}=${value}`).join("; "),
  };
}

async function placeOrder(url, headers) {
  return (await fetch(`${url}/_webmcp/api/place-order`, { method: "POST", body: "{}", headers })).json();
}

test.beforeEach(({ site }) => site.query("DELETE FROM example_order"));

test("an agent finds, adds and orders while the visitor watches", async ({ page, tools, site }) => {
  await page.goto("/");
  const [{ productId, path }] = (await tools.call("product-search", { query: "caramel" })).products;
  await tools.call("navigate-to", { path });
  expect(await tools.call("get-product")).toMatchObject({ productId, price: "€15.50" });
  await tools.call("add-to-cart", { productId });
  await page.getByRole("link", { name: "Cart 1" }).click();
  await expect(page.getByLabel("Quantity of Huila Washed")).toHaveText("1");
  await tools.call("add-to-cart", { productId });
  await expect(page.getByLabel("Quantity of Huila Washed")).toHaveText("2");

  expect((await tools.call("place-order", {}, { confirm: false })).error.code).toBe("declined");
  const ordering = tools.call("place-order");
  await expect(page.getByRole("dialog")).toContainText("Order 2 items for €35.50");
  expect(await orders(site)).toEqual([]);
  await page.getByRole("dialog").getByRole("button").last().click();
  await expect(page.getByRole("main")).toContainText(`Thank you for order ${(await ordering).orderNumber}`);
  await expect(page.getByRole("link", { name: "Cart", exact: true })).toBeVisible();
  expect(await orders(site)).toEqual([{ total_cents: 3550 }]);
});

test("an order whose response is dropped is placed once", async ({ page, tools, site }) => {
  await page.goto("/shop");
  await tools.call("add-to-cart", huila);
  let dropped: unknown;
  await page.route("**/place-order", async (route) => {
    if (dropped || !route.request().headers()["x-webmcp-confirm"]) return route.continue();
    dropped = await placeOrder(site.url, await headersOf(route.request()));
    await route.abort();
  });
  const receipt = await tools.call("place-order", {}, { confirm: true });
  expect(receipt).toEqual(dropped);
  expect(await orders(site)).toEqual([{ total_cents: 3550 }]);
});

test("twenty duplicates on two instances make one order, which no other visitor sees", async ({
  browser,
  site,
}) => {
  test.slow();
  const postgres = await startPostgres();
  const servers = [];
  const [buyer, stranger] = [await browser.newPage(), await browser.newPage()];
  try {
    for (const _ of [1, 2])
      servers.push(await startSite(site.folder, { env: { DATABASE_URL: postgres.url } }));
    for (const page of [buyer, stranger]) await page.goto(`${servers[0].url}/shop`);
    await toolsOf(buyer).call("add-to-cart", huila);
    expect((await toolsOf(stranger).call("view-cart")).count).toBe(0);

    const send = (n, headers) => placeOrder(servers[n % 2].url, headers);
    let sent: Record<string, string>;
    let answers = [];
    await buyer.route("**/place-order", async (route) => {
      const headers = await headersOf(route.request());
      if (headers["x-webmcp-confirm"] && !sent) {
        sent = headers;
        answers = await Promise.all(Array.from({ length: 20 }, (_, n) => send(n, headers)));
      }
      await route.continue();
    });
    const receipt = await toolsOf(buyer).call("place-order", {}, { confirm: true });
    expect(answers).toContainEqual(receipt);
    for (const answer of answers)
      expect([receipt.orderNumber, "conflict"]).toContain(answer.orderNumber ?? answer.error.code);
    expect(await orders(servers[1])).toEqual([{ total_cents: 3550 }]);

    const asking = stranger.waitForRequest("**/view-cart");
    expect(await toolsOf(stranger).call("view-cart")).not.toHaveProperty("lastOrder");
    const theirs = await headersOf(await asking);
    expect((await send(1, { ...sent, ...theirs })).error.code).toBe("empty_cart");
  } finally {
    for (const page of [buyer, stranger]) await page.close();
    for (const server of servers) await server.stop();
    await postgres.stop();
  }
});

async function shopByHand(page, site, { landsOnCart }) {
  await page.goto("/shop");
  await page.getByRole("link", { name: "Nyeri AA" }).click();
  await page.getByLabel("Quantity").fill("2");
  await page.getByRole("button", { name: "Add to cart" }).click();
  if (!landsOnCart) await page.getByRole("link", { name: "Go to your cart" }).click();
  await page.getByRole("button", { name: "One more Nyeri AA" }).click();
  await expect(page.getByLabel("Quantity of Nyeri AA")).toHaveText("3");
  await page.getByRole("button", { name: "Place order" }).click();
  await expect(page.getByRole("main")).toContainText("Order 3 items for €54.00");
  expect(await orders(site)).toEqual([{ total_cents: 5400 }]);
}

test("a person shops by hand", ({ page, site }) => shopByHand(page, site, { landsOnCart: false }));

test("a person shops while the shop's tools are switched off", async ({ page, site }) => {
  const listed = async () => (await page.request.post("/_webmcp/api", { data: { path: "/" } })).text();
  await site.query(
    "INSERT INTO webmcp_switch (environment, key, created_by) VALUES ('production', 'shop', '')",
  );
  try {
    await expect.poll(listed).not.toContain("add-to-cart");
    await shopByHand(page, site, { landsOnCart: true });
  } finally {
    await site.query("DELETE FROM webmcp_switch");
    await expect.poll(listed).toContain("add-to-cart");
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("a person shops", ({ page, site }) => shopByHand(page, site, { landsOnCart: true }));
});

test("a person's order is refused if another tab changed the cart", async ({
  page,
  context,
  tools,
  site,
}) => {
  await page.goto("/cart");
  await tools.call("add-to-cart", huila);
  await expect(page.getByLabel("Quantity of Huila Washed")).toHaveText("2");
  const other = await context.newPage();
  await other.goto("/");
  await toolsOf(other).call("add-to-cart", huila);
  await page.getByRole("button", { name: "Place order" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("The cart has changed");
  await expect(page.getByLabel("Quantity of Huila Washed")).toHaveText("4");
  expect(await orders(site)).toEqual([]);
});

test("the cart stays right after Back, and after a sign-in in another tab", async ({ page, tools }) => {
  const quantity = page.getByLabel("Quantity of Huila Washed");
  await page.goto("/cart");
  await tools.call("add-to-cart", huila);
  await expect(quantity).toHaveText("2");
  const granted = page.waitForResponse("**/_webmcp/api");
  await page.evaluate(() => cookieStore.set("auth_hint", "someone"));
  await granted;
  await expect(quantity).toHaveText("2");

  await page.getByRole("link", { name: "Guides" }).click();
  await expect(page).toHaveURL("/guides");
  await tools.call("add-to-cart", huila);
  await page.goBack();
  await expect(quantity).toHaveText("4");
  await expect(page.getByRole("link", { name: "Cart 4" })).toBeVisible();
});

test("a click on + counts while the last is still on its way", async ({ page, tools }) => {
  await page.goto("/cart");
  await tools.call("add-to-cart", huila);
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  await page.route("**/cart", (route) => opened.then(() => route.continue()));
  for (const _ of [1, 2, 3]) await page.getByRole("button", { name: "One more Huila Washed" }).click();
  open();
  await expect(page.getByRole("link", { name: "Cart 5" })).toBeVisible();
});
