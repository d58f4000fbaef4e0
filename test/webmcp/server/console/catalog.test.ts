import { beforeEach, expect, test } from "vitest";
import { z } from "zod";
import { startConsole } from "@/test/support/admin";
import { sql, tool } from "@/test/support/gate";

const tools = {
  "find.ts": tool("find", {
    settings: { most: 5 },
    input: ({ most }) => z.object({ limit: z.int().max(most) }),
  }),
  "shop/cart.ts": [tool("view-cart", { consent: "functional" }), tool("add", { annotations: {} })],
  "shop/orders.ts": tool("orders", { access: ["members"], pages: ["/account"] }),
  "contact.ts": tool("form-contact", { annotations: {}, confirm: () => "Send?" }),
};

async function open(config) {
  const app = await startConsole({ tools, config });
  const listed = async (name) =>
    (await app.ask("tools")).body.providers.flatMap((one) => one.tools).find((one) => one.name === name);
  return { ...app, listed, standings: async (name) => (await listed(name)).standings };
}

beforeEach(() => sql("DELETE FROM webmcp_switch"));

test("lists every provider with its source, and every tool with its channels", async () => {
  const { providers } = (await (await open()).ask("tools")).body;
  const channels = (own) => own.map(({ name, standings }) => `${name}: ${standings[0].channels}`);
  expect(providers.map(({ key, source, tools }) => [key, source, ...channels(tools)])).toEqual([
    ["find", "lib/webmcp/tools/find.ts", "find: page,bridge,mcp"],
    ["shop", "lib/webmcp/tools/shop/", "view-cart: page,bridge", "add: page,bridge", "orders: page,bridge"],
    ["contact", "lib/webmcp/tools/contact.ts", "form-contact: page,bridge"],
    ["get-page-meta", "lib/webmcp/core/page-tools.ts", "get-page-meta: page,bridge"],
    ["navigate-to", "lib/webmcp/core/page-tools.ts", "navigate-to: page,bridge"],
  ]);
});

test("names the setting that decided on each site", async () => {
  const app = await open({
    tools: { form: { enabled: false }, add: { enabled: true } },
    pages: { "/checkout": { tools: { shop: { enabled: false } } } },
    sites: {
      de: { url: "/de", tools: { shop: { enabled: false }, "form-contact": { enabled: true } } },
      fr: { url: "/fr", enabled: false },
    },
  });
  expect(await app.standings("add")).toMatchObject([
    {
      site: "default",
      decidedBy: 'tools["add"].enabled',
      exceptions: [{ path: "/checkout", setting: 'pages["/checkout"].tools["shop"].enabled' }],
    },
    { site: "de", offBy: "settings", decidedBy: 'sites.de.tools["shop"].enabled', channels: [] },
    { site: "fr", offBy: "settings", decidedBy: "sites.fr.enabled" },
  ]);
  expect((await app.standings("form-contact"))[1].decidedBy).toBe('tools["form"].enabled');
  expect((await app.standings("orders"))[0]).not.toHaveProperty("offBy");
});

test("shows the schema, consent and channels that each site really has", async () => {
  const de = {
    url: "/de",
    bridge: { enabled: false },
    tools: { find: { most: 9, consent: { category: "ads" } } },
  };
  const { schemas, standings } = await (await open({ sites: { de, fr: { url: "/fr" } } })).listed("find");
  expect(schemas.map(({ sites, schema }) => [sites, schema.properties.limit.maximum])).toEqual([
    [["default", "fr"], 5],
    [["de"], 9],
  ]);
  expect(standings[1]).toMatchObject({ consent: "ads", channels: ["page"] });
});

test("a provider's switch covers its tools, and says who threw it", async () => {
  const app = await open();
  await app.flip("shop", false);
  const { body } = await app.flip("shop", false, { viewer: { id: "later", groups: ["admin"] } });
  expect(body.switches).toEqual([{ key: "shop", by: "ada", at: expect.any(String) }]);
  await app.flip("add", true);
  expect(await app.standings("add")).toMatchObject([{ offBy: "console", decidedBy: "shop" }]);
  await app.flip("shop", true);
  expect((await app.standings("add"))[0]).not.toHaveProperty("offBy");
});

test("no switch turns on what the settings turn off", async () => {
  const app = await open({ tools: { add: { enabled: false } } });
  await app.flip("add", false);
  await app.flip("add", true);
  expect(await app.standings("add")).toMatchObject([{ offBy: "settings" }]);
  expect((await app.client().call("add", {})).status).toBe(404);
});

test("a mistyped or malformed change is refused, and a removed tool's switch can be cleared", async () => {
  const app = await open();
  expect((await app.flip("shpo", false)).body.error.message).toContain('"shop"');
  for (const body of [
    undefined,
    [],
    { key: "add" },
    { key: "add", enabled: "no" },
    { key: "\0", enabled: true },
  ]) {
    expect((await app.ask("switch", { method: "PUT", body })).status).toBe(400);
  }
  await sql("INSERT INTO webmcp_switch (environment, key, created_by) VALUES ('production', 'gone', 'x')");
  expect((await app.flip("gone", true)).body.switches).toEqual([]);
});
