// Whatever is sent, no route answers 500 or repeats it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { tool } from "@/test/support/gate";
import { startRemote } from "@/test/support/remote";
import { rpcMessage, toolCall } from "@/test/support/rpc";

/** With brackets, so that it is never a valid name, host or address. */
const MARK = "<zq>";

let orders = 0;
const tools = {
  "a.ts": [
    tool("read", { input: z.object({ text: z.string().optional() }), execute: () => "read" }),
    tool("write", { annotations: {}, execute: () => "written" }),
    tool("order", { annotations: {}, confirm: () => "Order?", execute: () => ++orders }),
    tool("tracked", { consent: "functional", execute: () => "tracked" }),
  ],
};
const app = await startRemote({ tools, config: { rateLimit: { perClient: 1e6, perSite: 1e6 } } });

const piece = fc.oneof(
  fc.constantFrom(
    MARK,
    ...".,;=:()[]\"'\\% \t\x01\x7f\xff",
    "%00",
    "99999",
    "1e999",
    "::1",
    "webmcp_visitor=",
  ),
  fc.constantFrom("__proto__", "https://", "9".repeat(400), "x".repeat(5000)),
  fc.string({ maxLength: 3 }),
);
const junk = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(""));
/** Junk, or a good value with junk in it. */
const spoilt = (good) =>
  fc.oneof(
    junk,
    fc
      .tuple(fc.nat(good.length), junk)
      .map(([at, text]) => good.slice(0, at) + (text.trim() || MARK) + good.slice(at + 1)),
  );
/** One to three of these headers, each spoilt. */
const someSpoilt = (good) =>
  fc
    .array(
      fc.oneof(...Object.entries(good).map(([name, value]) => fc.tuple(fc.constant(name), spoilt(value)))),
      { minLength: 1, maxLength: 3 },
    )
    .map(Object.fromEntries);

const ANY_ROUTE = {
  host: "localhost:3000",
  origin: "http://localhost",
  "user-agent": "Mozilla/5.0 (X11) Chrome/120.0",
  "x-forwarded-for": "203.0.113.7",
  "x-forwarded-host": "example.com:443",
  "x-forwarded-proto": "https",
};

function expectSound({ status, headers }, text) {
  expect(status).toBeLessThan(500);
  expect(text + [...headers]).not.toContain(MARK);
}

test("headers of a page's call and of its request for a nonce", async () => {
  const client = app.client({ cookie: `webmcp_visitor=${"v".repeat(22)}` });
  const { token } = (await client.call("order")).body.error;
  const headers = someSpoilt({
    ...ANY_ROUTE,
    cookie: client.cookie,
    "content-type": "application/json",
    "idempotency-key": "key",
    "x-webmcp-channel": "bridge",
    "x-webmcp-confirm": token,
    "x-webmcp-consent": "functional",
    "x-webmcp-nonce": client.nonce,
  });
  const seen = new Set();
  const names = fc.constantFrom("read", "write", "order", "tracked");
  const property = fc.asyncProperty(names, headers, async (name, headers) => {
    const answers = [await client.call(name, {}, { headers }), await app.client().grant({ headers })];
    for (const answer of answers) expectSound(answer, JSON.stringify(answer.body));
    seen.add(answers[0].body.error?.code ?? "ran");
  });
  await fc.assert(property, { seed: 8, numRuns: 400 });
  expect(orders).toBe(0);
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "ran",
      "confirmation_required",
      "consent_required",
      "forbidden_origin",
      "invalid_nonce",
    ]),
  );
});

test("headers of a remote client and of discovery", async () => {
  const paths = [
    "/.well-known/webmcp",
    "/.well-known/ai-catalog.json",
    "/mcp/server-card",
    "/llms.txt",
    "/sitemap.xml",
    "/robots.txt",
  ];
  const hello = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "a", version: "1" } };
  const messages = fc.constantFrom(
    toolCall("read"),
    rpcMessage("tools/list"),
    rpcMessage("initialize", hello),
  );
  const headers = someSpoilt({ ...ANY_ROUTE, authorization: "Bearer a", cookie: "a=b" });
  const property = fc.asyncProperty(
    fc.constantFrom(...paths),
    messages,
    headers,
    async (path, message, headers) => {
      const [listing, answer] = [await app.fetch(path, { headers }), await app.rpc(message, { headers })];
      for (const response of [listing, answer]) expectSound(response, await response.text());
      expect([listing.status, answer.status]).toEqual([200, expect.toBeOneOf([200, 403])]);
    },
  );
  await fc.assert(property, { seed: 9, numRuns: 400 });
});

test("bodies at /mcp", async () => {
  const { value } = fc.letrec((self) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(MARK, "", "\0", "\ud800", "read", null, true, -1, 1e308),
      fc.array(self("value"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom(MARK, "text", "name", "_meta", "__proto__"), self("value"), {
        maxKeys: 2,
      }),
    ),
  }));
  const mostly = (good) => fc.oneof({ weight: 4, arbitrary: good }, value, fc.constant(undefined));
  const methods = ["tools/call", "tools/call", "tools/list", "initialize", "ping", "notifications/cancelled"];
  const params = {
    name: mostly(fc.constant("read")),
    arguments: value,
    cursor: value,
    _meta: value,
    protocolVersion: value,
  };
  const message = fc.record({
    jsonrpc: mostly(fc.constant("2.0")),
    // The protocol has an id repeated, so none holds the mark.
    id: fc.constantFrom(1, 1, 2, "a", 1.5, null, {}, undefined),
    method: mostly(fc.constantFrom(...methods)),
    params: mostly(fc.record(params, { requiredKeys: ["name"] })),
  });
  const json = fc
    .oneof({ weight: 4, arbitrary: message }, fc.array(message, { maxLength: 3 }), value)
    .map((body) => JSON.stringify(body));
  const bodies = fc.oneof(
    { weight: 5, arbitrary: json },
    json.chain(spoilt).map((text) => text.replace(/("id":"[^"]*)<zq>/, "$1")),
  );
  const seen = new Set();
  const property = fc.asyncProperty(bodies, async (body) => {
    const response = await app.rpc(body);
    const text = await response.text();
    expectSound(response, text);
    expect(text).not.toContain("-32603");
    seen.add(response.status).add(/invalid_input|tool_not_found|read/.exec(text)?.[0]);
  });
  await fc.assert(property, { seed: 10, numRuns: 1000 });
  expect([...seen]).toEqual(
    expect.arrayContaining([200, 202, 400, "read", "invalid_input", "tool_not_found"]),
  );
});
