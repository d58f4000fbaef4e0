import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/db";
import { placeOrder } from "@/lib/example/order";
import { callTool } from "@/lib/webmcp/testing/vitest";

const huila = { productId: "huila-washed", quantity: 2 };

afterEach(() => vi.useRealTimers());

test.each([
  ["Kenyan coffee", "nyeri-aa"],
  ["something with BLUEBERRY", "guji-natural"],
  ["chocolate", "harbour-blend"],
  ["decaf", "night-watch-decaf"],
  ["paper filter", "paper-filters"],
])("a search for %s finds %s first", async (query, productId) => {
  expect((await callTool("product-search", { query })).products[0].productId).toBe(productId);
});

test("a search lists a category without a query, and nothing for what is not sold", async () => {
  expect((await callTool("product-search", { category: "equipment" })).products).toHaveLength(2);
  expect(await callTool("product-search", { query: "teapot" })).toEqual({ products: [] });
});

test("the cart adds up, ships free from €40, and holds at most 20 of a product", async () => {
  expect(await callTool("add-to-cart", huila)).toMatchObject({ count: 2, totalCents: 3550 });
  expect(await callTool("add-to-cart", { productId: huila.productId })).toMatchObject({ totalCents: 4650 });
  expect((await callTool("add-to-cart", { ...huila, quantity: 18 })).error.code).toBe("too_many");
  expect((await callTool("view-cart")).count).toBe(3);
  expect(await callTool("update-cart", { ...huila, quantity: 0 })).toMatchObject({ count: 0, totalCents: 0 });
});

test("an order is placed once it is confirmed", async () => {
  expect((await callTool("place-order")).error.code).toBe("empty_cart");
  await callTool("add-to-cart", huila);
  expect((await callTool("place-order")).error.summary).toBe(
    "Order 2 items for €35.50\n\n2 × Huila Washed: €31.00\nShipping: €4.50",
  );
  const { orderNumber } = await callTool("place-order", {}, { confirm: true });
  expect(await callTool("view-cart")).toMatchObject({ count: 0, lastOrder: { number: orderNumber } });
});

test("a cart that changed after the visitor agreed is neither ordered nor lost", async () => {
  const visitorId = "changing";
  const { summary } = await callTool("add-to-cart", huila, { visitorId });
  await callTool("add-to-cart", { productId: "hand-grinder" }, { visitorId });
  await expect(placeOrder(visitorId, summary)).rejects.toMatchObject({ error: { code: "cart_changed" } });
  expect((await callTool("view-cart", {}, { visitorId })).count).toBe(3);
  expect(await db().order.count({ where: { visitorId } })).toBe(0);
});

test("an order clears away other carts that have gained no line in 30 days", async () => {
  const line = (visitorId, productId, days) => ({
    visitorId,
    productId,
    quantity: 1,
    createdAt: new Date(Date.now() - days * 86_400_000),
  });
  await db().cartLine.createMany({
    data: [
      line("gone", "nyeri-aa", 31),
      line("slow", "nyeri-aa", 31),
      line("slow", "hand-grinder", 29),
      line("back", "nyeri-aa", 31),
    ],
  });
  expect(await callTool("place-order", {}, { visitorId: "back", confirm: true })).toHaveProperty(
    "orderNumber",
  );
  expect((await callTool("view-cart", {}, { visitorId: "gone" })).count).toBe(0);
  expect((await callTool("view-cart", {}, { visitorId: "slow" })).count).toBe(2);
});

test.each(["view-cart", "add-to-cart", "update-cart", "place-order"])("%s is not remote", async (name) => {
  expect((await callTool(name, {}, { remote: true })).error.code).toBe("tool_not_found");
});

test.each([
  ["2027-01-01T12:00Z", "2027-01-01"],
  ["2027-12-04T00:00Z", "2028-01-07"],
])("on %s members, and only they, learn of the cupping on %s", async (now, date) => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(now) });
  const viewer = { id: "1", groups: ["members"] };
  expect(await callTool("member-cupping", {}, { viewer })).toMatchObject({ date });
  expect((await callTool("member-cupping")).error.code).toBe("tool_not_found");
});

test("the contact form refuses what cannot be stored", async () => {
  const input = { name: "A", email: "a@example.com", message: "a\0b" };
  expect((await callTool("form-contact", input, { confirm: true })).error.code).toBe("invalid_input");
});
