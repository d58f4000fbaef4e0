import { expect, test } from "vitest";
import { z } from "zod";
import { startApp } from "@/test/support/app";
import { tool } from "@/test/support/gate";

test.each([
  [{ "a.ts": tool("has space") }, /tools\/a\.ts: in the tool "has space", name must be/],
  [
    { "a.ts": tool("x"), "shop/b.ts": [tool("y"), tool("x")] },
    /tools\/shop\/b\.ts: .*"x" is already used in lib\/webmcp\/tools\/a\.ts/,
  ],
  [{ "a.ts": [tool("a-b"), tool("a_b")] }, /"a_b" becomes the same as "a-b" on the bridge/],
  [{ "a.ts": tool("navigate-to") }, /already used in the provider/],
  [{ "a.ts": undefined }, /tools\/a\.ts: the default export must be a definition.*start its name with _/],
  [{ "a.ts": tool("x", { access: "members" }) }, /access must be "signed-in" or a list of groups/],
  [
    { "a.ts": tool("book", { input: z.object({ day: z.date() }) }) },
    /tools\/a\.ts: the tool "book".*field "day" is a date/,
  ],
])("a faulty tool stops the server from loading, and its file is named (%#)", async (tools, message) => {
  await expect(startApp({ tools })).rejects.toThrow(message);
});

const tools = { "shop/find.ts": tool("product-search", { settings: { maxResults: 20 } }) };

test.each([
  [{ tools: { "product-serch": { enabled: false } } }, 'Did you mean "product-search"?'],
  [
    { pages: { "/a": { tools: { shp: { enabled: false } } } } },
    'pages["/a"].tools["shp"] is no tool or provider key. Did you mean "shop"?',
  ],
  [{ tools: { shop: { enable: false } } }, 'Did you mean "enabled"?'],
  [{ tools: { "product-search": { maxResults: "5" } } }, "maxResults must be a number"],
  [{ tools: { "product-search": { maxResults: 0 } } }, "maxResults must be above 0"],
  [{ browserTools: { "product-search": { enabled: false } } }, "names a server tool"],
])("%j is refused", async (config, message) => {
  await expect(startApp({ config, tools })).rejects.toThrow(message);
});

test("a provider key is the folder, or else the file's name, and `form` is always one", async () => {
  const app = await startApp({
    config: { tools: { shop: { enabled: false }, misc: { enabled: false }, form: { enabled: false } } },
    tools: { "shop/deep/cart.ts": tool("cart"), "misc.ts": [tool("a"), tool("b")], "kept.ts": tool("kept") },
  });
  expect((await app.client().grant()).body.tools.map(({ name }) => name)).toEqual(["kept"]);
});

test("a tool's own settings reach its handler and shape its schema", async () => {
  const find = tool("find", {
    settings: { max: 20 },
    input: ({ max }) => z.object({ limit: z.number().max(max) }),
    execute: (_input, { settings }) => settings.max,
  });
  const app = await startApp({
    config: { pages: { "/a": { tools: { find: { max: 3 } } } } },
    tools: { "find.ts": find },
  });
  const onRule = app.client({ page: "/a" });
  expect((await onRule.grant()).body.tools[0].inputSchema.properties.limit.maximum).toBe(3);
  expect((await onRule.call("find", { limit: 4 })).status).toBe(400);
  expect((await app.client().call("find", { limit: 4 })).body).toBe(20);
});
