import { beforeEach, describe, expect, test } from "vitest";
import { z } from "zod";
import { defineContext, toolError } from "@/lib/webmcp";
import { expectErrors } from "@/test/support/console";
import { enterFreshMinute, sql, tool } from "@/test/support/gate";
import { ERAS, startRemote } from "@/test/support/remote";
import { rpcMessage, toolCall } from "@/test/support/rpc";

const echo = tool("echo", {
  input: z.object({ value: z.unknown().optional() }),
  execute: ({ value }) => value,
});
const start = (tools, options = {}) => startRemote({ tools: { "test.ts": tools }, ...options });
const call = (id, name, input?) => toolCall(name, input, id);
const list = rpcMessage("tools/list");
const names = async (client) => (await client.listTools()).tools.map(({ name }) => name);
const rows = () => sql("SELECT tool, channel, code, calls FROM webmcp_tool_log ORDER BY tool, code");
const row = (tool, code = null, calls = 1) => ({ tool, channel: "mcp", code, calls });

beforeEach(async () => {
  enterFreshMinute();
  await sql("TRUNCATE webmcp_tool_log, webmcp_counter, webmcp_switch");
});

describe.each(Object.keys(ERAS))("the official client on %s", (era) => {
  test("gets the read-only tools and those that opt in, and can call no other", async () => {
    const withheld = [
      tool("write", { annotations: {} }),
      tool("opted-out", { remote: false }),
      tool("consenting", { remote: true, consent: "functional" }),
      tool("confirming", { remote: true, confirm: () => "Sure?" }),
      tool("on-a-page", { remote: true, pages: ["/"] }),
      tool("members", { access: "signed-in" }),
    ];
    const info = defineContext({
      name: "info",
      description: "Info.",
      resolve: ({ site }) => ({ url: site.url }),
    });
    const app = await start([echo, info, tool("opted-in", { annotations: {}, remote: true }), ...withheld]);
    const client = await app.connect({ era });

    expect(client.getNegotiatedProtocolVersion()).toBe(era);
    expect(await names(client)).toEqual(["echo", "get-info", "opted-in"]);
    expect((await client.callTool({ name: "opted-in" })).structuredContent).toEqual({});
    expect((await client.callTool({ name: "get-info" })).structuredContent).toEqual({
      url: "http://localhost",
    });
    for (const name of [...withheld.map((one) => one.name), "missing"]) {
      await expect(client.callTool({ name })).rejects.toMatchObject({
        code: -32602,
        data: { error: { code: "tool_not_found" } },
      });
      expect(await rows()).toContainEqual(row(name, "tool_not_found"));
    }
  });

  test("gets any JSON value as a result", async () => {
    const client = await (await start([echo])).connect({ era });
    for (const value of [[1, 2], "text", "{", 0, false, null, { content: 1, isError: "no" }]) {
      const result = await client.callTool({ name: "echo", arguments: { value } });
      expect(result.isError).toBeFalsy();
      expect(JSON.parse(result.content[0].text)).toEqual(value);
    }
    expect((await client.callTool({ name: "echo" })).content).toEqual([{ type: "text", text: "null" }]);
  });

  test("gets the gate's failures as results, each with a row", async () => {
    const logged = expectErrors("password=hunter2");
    const app = await start([
      echo,
      tool("refuses", { execute: () => toolError("Sold out.", { code: "sold_out" }) }),
      tool("throws", { execute: () => Promise.reject(new Error("password=hunter2")) }),
    ]);
    const client = await app.connect({ era });
    const results = [
      await client.callTool({ name: "echo", arguments: { hunter2: 1 } }),
      await client.callTool({ name: "refuses" }),
      await client.callTool({ name: "throws" }),
    ];
    expect(results.map(({ isError }) => isError)).toEqual([true, true, true]);
    expect(JSON.parse(results[1].content[0].text)).toEqual(toolError("Sold out.", { code: "sold_out" }));
    expect(JSON.stringify(results)).not.toContain("hunter2");
    expect(logged).toHaveLength(1);
    expect(await rows()).toEqual([
      row("echo", "invalid_input"),
      row("refuses", "sold_out"),
      row("throws", "internal_error"),
    ]);
  });

  test("is anonymous without Authorization, and its cookies reach nobody", async () => {
    const seen = [];
    const getViewer = async (headers) => {
      seen.push(headers.get("cookie"));
      return { id: headers.get("authorization"), groups: [] };
    };
    const execute = (_, { request, viewer, visitorId, page }) => ({
      cookie: request.headers.get("cookie"),
      viewer: viewer?.id,
      visitorId,
      page,
    });
    const app = await start([tool("who", { execute }), tool("mine", { access: "signed-in", execute })], {
      getViewer,
    });
    const cookie = `session=abc; webmcp_visitor=${"v".repeat(22)}`;

    const anonymous = await app.connect({ era, headers: { cookie } });
    expect(await names(anonymous)).toEqual(["who"]);
    const first = (await anonymous.callTool({ name: "who" })).structuredContent;
    const second = (await anonymous.callTool({ name: "who" })).structuredContent;
    expect(first).toEqual({ cookie: null, page: null, visitorId: expect.stringMatching(/^.{22}$/) });
    expect(second.visitorId).not.toBe(first.visitorId);
    expect(seen).toEqual([]);

    const known = await app.connect({ era, headers: { cookie, authorization: "Bearer key" } });
    expect(await names(known)).toEqual(["who", "mine"]);
    expect((await known.callTool({ name: "mine" })).structuredContent).toMatchObject({
      cookie: null,
      viewer: "Bearer key",
    });
    expect(seen).toEqual([null, null]);
  });

  test("is refused, not made anonymous, when getViewer throws", async () => {
    expectErrors("getViewer failed");
    const app = await start([echo], { getViewer: () => Promise.reject(new Error("down")) });
    const client = await app.connect({ era, headers: { authorization: "Bearer key" } });
    await expect(client.listTools()).rejects.toMatchObject({ data: { error: { code: "unavailable" } } });
    expect((await client.callTool({ name: "echo" })).structuredContent.error.code).toBe("unavailable");
  });

  test("reaches the site under a prefix", async () => {
    const sites = { de: { url: "/de", name: "Deutsch", tools: { echo: { enabled: false } } } };
    const app = await start([echo, tool("other")], { config: { sites } });
    const client = await app.connect({ era, url: "/de/mcp" });
    expect(client.getServerVersion()).toMatchObject({ name: "localhost/de", title: "Deutsch" });
    expect(await names(client)).toEqual(["other"]);
    await client.callTool({ name: "other" });
    expect(await sql("SELECT site FROM webmcp_tool_log")).toEqual([{ site: "de" }]);
  });
});

describe("cancelling", () => {
  async function startSlow() {
    const signals = [];
    const execute = (_, { signal }) => {
      signals.push(signal);
      return new Promise((_resolve, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    };
    return { signals, app: await start([tool("slow", { execute, timeoutSeconds: 100 })]) };
  }

  test.each([
    [
      "by the current client",
      async (app, signal) => (await app.connect()).callTool({ name: "slow" }, { signal }),
    ],
    [
      "by a closed connection",
      (app, signal) => app.rpc(call(1, "slow"), { signal, headers: { cookie: "a=b" } }),
    ],
  ])("%s fires the handler's signal, and is logged", async (_, send) => {
    const { app, signals } = await startSlow();
    const controller = new AbortController();
    const sending = send(app, controller.signal).catch(() => undefined);
    await expect.poll(() => signals).toHaveLength(1);
    controller.abort();
    await sending;
    await expect.poll(rows).toEqual([row("slow", "cancelled")]);
    expect(signals[0].aborted).toBe(true);
  });

  test("a call in its own batch leaves no request hanging", async () => {
    const app = await start([echo]);
    const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } };
    expect(await (await app.rpc([call(1, "echo"), cancel])).json()).toMatchObject({ id: 1, result: {} });
  });
});

test("malformed calls pass the gate too", async () => {
  const app = await start([echo]);
  const bare = { jsonrpc: "2.0", id: 5, method: "tools/call" };
  await app.rpc([call(1, "echo", "text"), call(2, "echo", [1]), call(3, 7), call(4, "a\u0000b"), bare]);
  expect(await rows()).toEqual([
    ...Array(3).fill(row("(invalid)", "tool_not_found")),
    ...Array(2).fill(row("echo", "invalid_input")),
  ]);
});

test("each member of a batch is counted and logged", async () => {
  const app = await start([echo], { config: { rateLimit: { perClient: 3 } } });
  const answers = await (await app.rpc([1, 2, 3, 4, 5].map((id) => call(id, "echo")))).json();
  const failures = answers.flatMap(({ result }) => result.structuredContent?.error ?? []);
  expect(failures).toMatchObject(Array(2).fill({ code: "rate_limited", retryAfter: expect.any(Number) }));
  expect(await rows()).toEqual([row("(any)", "rate_limited", 2), ...Array(3).fill(row("echo"))]);
});

test("listing has a loose limit of its own, which a batch does not get around", async () => {
  const app = await start([echo]);
  const batch = Array.from({ length: 20 }, (_, id) => ({ ...list, id }));
  for (let sent = 0; sent < 600; sent += 20) expect((await app.rpc(batch)).status).toBe(200);
  const refused = await app.rpc(list);
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await app.rpc(list, { headers: { "x-forwarded-for": "203.0.113.9" } })).status).toBe(200);
  expect((await (await app.rpc(call(1, "echo"))).json()).result.isError).toBeUndefined();
});

test.each([
  ["a foreign Origin", 403, call(1, "echo"), { origin: "https://other.example" }],
  ["a rebound name", 403, call(1, "echo"), { host: "other.example", origin: "http://other.example" }],
  ["an opaque Origin", 403, call(1, "echo"), { origin: "null" }],
  ["a cross-site fetch", 403, call(1, "echo"), { "sec-fetch-site": "cross-site" }],
  ["a batch of 21", 413, Array.from({ length: 21 }, (_, id) => call(id, "echo")), {}],
  ["a body over 256 KiB", 413, call(1, "echo", { value: "x".repeat(300_000) }), {}],
  ["a form post", 415, call(1, "echo"), { "content-type": "text/plain" }],
  ["broken JSON", 400, "{", {}],
  ["no body", 400, "", {}],
  ["an empty batch", 400, [], {}],
  ["JSON that is no message", 400, { hello: 1 }, {}],
])("%s gets %i as a JSON-RPC error, and nothing runs", async (_, status, body, headers) => {
  const response = await (await start([echo])).rpc(body, { headers });
  expect(response.status).toBe(status);
  expect(await response.json()).toMatchObject({ jsonrpc: "2.0", error: { code: expect.any(Number) } });
  expect(await rows()).toEqual([]);
});

test("an answer sets no session or cookie, and is not cached", async () => {
  const params = { protocolVersion: "2025-03-26", capabilities: {}, clientInfo: { name: "a", version: "1" } };
  const response = await (await start([echo])).rpc({ jsonrpc: "2.0", id: 1, method: "initialize", params });
  expect(Object.fromEntries(response.headers)).toEqual({
    "cache-control": "no-store",
    "content-type": "application/json",
  });
  expect((await response.json()).result.protocolVersion).toBe("2025-03-26");
});

test("a listen stream is refused or closed at once", async () => {
  const app = await start([echo]);
  const old = await app.fetch("/mcp", { headers: { accept: "text/event-stream" } });
  expect([old.status, old.headers.get("allow")]).toEqual([405, "POST"]);

  const subscription = await (await app.connect()).listen({ toolsListChanged: true });
  expect(subscription.honoredFilter).toEqual({});
  expect(await subscription.closed).toBe("graceful");
});

test.each([{ enabled: false }, { mcp: { enabled: false } }])("answers 404 with %j", async (config) => {
  const app = await start([echo], { config });
  expect((await app.rpc(call(1, "echo"))).status).toBe(404);
  expect((await app.fetch("/mcp")).status).toBe(404);
  expect((await app.fetch("/mcp/server-card")).status).toBe(404);
});
