import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { sql, tool } from "@/test/support/gate";
import { startRemote } from "@/test/support/remote";

const DOCUMENTS = {
  "/.well-known/webmcp": "application/json",
  "/.well-known/webmcp.json": "application/json",
  "/.well-known/ai-catalog.json": "application/ai-catalog+json",
  "/mcp/server-card": "application/mcp-server-card+json",
  "/llms.txt": "text/plain; charset=utf-8",
  "/sitemap.xml": "application/xml; charset=utf-8",
  "/robots.txt": "text/plain; charset=utf-8",
};
const start = (config, tools = [tool("plain")]) => startRemote({ config, tools: { "test.ts": tools } });
const url = "https://shop.example";

vi.mock("@/lib/webmcp/content/load", () => ({
  loadView: async (site) => ({ pages: [{ path: `${site.prefix}/about`, title: "About", description: "" }] }),
}));
afterEach(() => sql("TRUNCATE webmcp_switch"));

describe.each(Object.entries(DOCUMENTS))("%s", (path, type) => {
  test("can be cached, revalidated and read from any origin", async () => {
    const app = await start({ url });
    const response = await app.fetch(path, { headers: { origin: "https://other.example" } });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-type": type,
      "cache-control": "public, max-age=55, s-maxage=55",
      "access-control-allow-origin": "*",
    });
    expect(response.headers.has("set-cookie")).toBe(false);
    const again = await app.fetch(path, {
      headers: { "if-none-match": `W/${response.headers.get("etag")}` },
    });
    expect([again.status, await again.text()]).toEqual([304, ""]);
    const preflight = await app.fetch(path, { method: "OPTIONS" });
    expect(preflight.headers.get("access-control-allow-headers")).toContain("If-None-Match");
  });

  test("answers 404 when the site is off", async () => {
    expect((await (await start({ enabled: false })).fetch(path)).status).toBe(404);
  });

  test("never lets a forwarded header into a shared cache", async () => {
    const headers = { "x-forwarded-host": "other.example", "x-forwarded-proto": "https" };
    for (const config of [{ url }, { trustedProxies: 0 }]) {
      const text = await (await (await start(config)).fetch(path, { headers })).text();
      expect(text).toContain(config.url ?? "http://localhost");
      expect(text).not.toContain("other.example");
    }
    for (const config of [{}, { url, sites: { other: { url: "https://other.example" } } }]) {
      const response = await (await start(config)).fetch(path, { headers });
      expect(await response.text()).toContain("https://other.example");
      expect(response.headers.get("cache-control")).toBe("private, max-age=55");
    }
  });
});

test("the tool list says how each tool can be called", async () => {
  const pages = {
    "/checkout": { tools: { plain: { enabled: false } } },
    "/old": { tools: { gone: { enabled: false } } },
  };
  const app = await start({ url, pages, apiBasePath: "/agents", tools: { off: { enabled: false } } }, [
    tool("plain", { input: z.object({ query: z.string() }) }),
    tool("write", { annotations: {}, pages: ["/shop"] }),
    tool("consenting", { consent: "functional" }),
    tool("confirming", { confirm: () => "Sure?" }),
    tool("members", { access: "signed-in" }),
    tool("gone", { pages: ["/old/news"] }),
    tool("off"),
  ]);
  const list = await app.json("/.well-known/webmcp", {
    headers: { "x-test-viewer": '{"id":"1","groups":[]}' },
  });
  expect(list).toMatchObject({ url, http: { nonceUrl: `${url}/agents` }, mcp: { url: `${url}/mcp` } });
  expect(list.tools[0].inputSchema.required).toEqual(["query"]);
  expect(list.tools.slice(2)).toMatchObject([{ consent: "functional" }, { confirmation: true }]);
  expect(Object.fromEntries(list.tools.map(({ name, call }) => [name, call]))).toEqual({
    plain: {
      browser: { pages: [`${url}/`], except: [`${url}/checkout`] },
      http: { method: "POST", url: `${url}/agents/plain`, path: "/" },
      mcp: { url: `${url}/mcp` },
    },
    write: {
      browser: { pages: [`${url}/shop`] },
      http: { method: "POST", url: `${url}/agents/write`, path: "/shop" },
    },
    consenting: { browser: { pages: [`${url}/`] } },
    confirming: { browser: { pages: [`${url}/`] } },
  });
});

test("the tool list and MCP follow a switch on a running server", async () => {
  const app = await start({});
  const client = await app.connect();
  const counts = async () => [
    (await app.json("/.well-known/webmcp")).tools.length,
    (await client.listTools()).tools.length,
  ];
  expect(await counts()).toEqual([1, 1]);
  await sql(
    "INSERT INTO webmcp_switch (environment, key, created_by) VALUES ('production', 'plain', 'test')",
  );
  await expect.poll(counts, { interval: 500 }).toEqual([0, 0]);
});

test("each site has its own documents, and the root's name those on its host", async () => {
  const sites = {
    de: { url: "/de", name: "Laden", locale: "de" },
    fr: { url: "/fr", enabled: false },
    it: { url: "/it", mcp: { enabled: false } },
    far: { url: "https://far.example" },
  };
  const app = await start({ url, sites });
  const text = async (path) => (await app.fetch(path)).text();

  expect(await app.json("/de/.well-known/webmcp")).toMatchObject({
    name: "Laden",
    locale: "de",
    http: { nonceUrl: `${url}/_webmcp/api` },
    tools: [{ call: { http: { path: "/de" }, mcp: { url: `${url}/de/mcp` } } }],
  });
  expect(await text("/de/sitemap.xml")).toContain(`<loc>${url}/de/about</loc>`);
  expect(await text("/de/llms.txt")).toContain(`(${url}/de/mcp)`);
  expect(await text("/it/llms.txt")).not.toContain("/mcp");
  expect(await text("/it/.well-known/webmcp")).not.toContain('"mcp"');
  expect((await app.fetch("/fr/llms.txt")).status).toBe(404);

  expect((await text("/robots.txt")).match(/(?<=Sitemap: ).*/g)).toEqual(
    ["", "/de", "/it"].map((prefix) => `${url}${prefix}/sitemap.xml`),
  );
  expect(await text("https://far.example/robots.txt")).not.toContain(url);
  const type = "application/mcp-server-card+json";
  expect((await app.json("/.well-known/ai-catalog.json")).entries).toEqual([
    {
      identifier: "urn:air:shop.example:mcp:default",
      displayName: "This site",
      type,
      url: `${url}/mcp/server-card`,
    },
    {
      identifier: "urn:air:shop.example:mcp:de",
      displayName: "Laden",
      type,
      url: `${url}/de/mcp/server-card`,
    },
  ]);
});

test("the server card keeps to its format, and agrees with the server", async () => {
  const app = await start({
    url: "https://www.shop.example:8443",
    name: "Shop",
    description: "☕😀".repeat(80),
  });
  const { $schema, description, remotes, ...identity } = await app.json("/mcp/server-card");
  expect($schema).toBe("https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json");
  expect([...description]).toHaveLength(100);
  expect(remotes).toEqual([{ type: "streamable-http", url: "https://www.shop.example:8443/mcp" }]);
  expect(identity.name).toBe("example.shop.www/default");
  expect(identity).toEqual((await app.connect()).getServerVersion());
});

test("without a database only the tool list is unavailable, and no cache keeps that", async () => {
  vi.doMock("@/lib/webmcp/server/query", () => ({ query: () => Promise.reject(new Error("down")) }));
  onTestFinished(() => void vi.doUnmock("@/lib/webmcp/server/query"));
  const app = await start({});
  for (const path of Object.keys(DOCUMENTS)) {
    const { status, headers } = await app.fetch(path);
    const expected = path.includes("webmcp") ? [503, "no-store"] : [200, expect.stringMatching(/^public/)];
    expect([status, headers.get("cache-control")]).toEqual(expected);
  }
});
