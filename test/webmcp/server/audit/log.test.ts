import fc from "fast-check";
import { expect, test } from "vitest";
import { toolError } from "@/lib/webmcp";
import { plainUserAgent } from "@/lib/webmcp/server/audit/user-agent";
import { startApp } from "@/test/support/app";
import { auditRows, sql, tool } from "@/test/support/gate";

const open = { type: "object", additionalProperties: true };
const tools = {
  "a.ts": [
    tool("echo", { inputSchema: open }),
    tool("odd", { inputSchema: open, execute: ({ code }) => toolError("No.", { code }) }),
  ],
};

test("a call's row is there when its answer is, with no address, device, input or output", async () => {
  const client = (await startApp({ tools })).client({ address: "203.0.113.7" });
  const agent = "Mozilla/5.0 (X11; Linux x86_64 (Debian)) Chrome/120.0 Safari/537.36";
  await client.call(
    "echo",
    { text: "hunter2" },
    { headers: { "user-agent": agent, "x-webmcp-channel": "bridge" } },
  );
  await client.call("echo", [], { headers: { "x-webmcp-channel": "form" } });
  const rows = await auditRows("echo");
  expect(rows).toMatchObject([
    {
      site: "default",
      channel: "bridge",
      success: true,
      code: null,
      user_agent: "Mozilla/5.0 Chrome/120.0 Safari/537.36",
    },
    { channel: "page", success: false, code: "invalid_input", client_hash: rows[0].client_hash },
  ]);
  expect(rows[0].client_hash).toMatch(/^[\da-f]{32}$/);
  expect(JSON.stringify([rows, await sql("SELECT * FROM webmcp_counter")])).not.toMatch(
    /hunter2|203\.0\.113/,
  );
});

test("no caller's text can fail the statement that its call shares", async () => {
  await sql("DELETE FROM webmcp_tool_log");
  const app = await startApp({ tools });
  const texts = ["\0", "\ud800", "'); DROP TABLE x; --", "\\u0000", "x".repeat(100_000)];
  await Promise.all([
    ...texts.map((code) => app.client().call("odd", { code })),
    ...texts.map((name) => app.client().call(name.toWellFormed())),
    app.client().call("echo", {}, { headers: { "user-agent": '\x01\xff\\"' } }),
  ]);
  expect(await sql("SELECT tool, count(*)::int FROM webmcp_tool_log GROUP BY 1 ORDER BY 2, 1")).toEqual([
    { tool: "echo", count: 1 },
    { tool: "(invalid)", count: 5 },
    { tool: "odd", count: 5 },
  ]);
});

test("any User-Agent comes out short, printable and without its comments", () => {
  const text = fc.string({ unit: "binary", maxLength: 300 });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const plain = plainUserAgent(`${before}(DEVICE${after}`);
      expect(plain).toMatch(/^[ -'*-~]{0,200}$/);
      expect(plain).not.toContain("DEVICE");
    }),
    { seed: 3, numRuns: 500 },
  );
});

test("a User-Agent keeps its products, in order, whatever comments stand between them", () => {
  const product = fc.stringMatching(/^[A-Za-z][\w.-]{0,11}(\/[\d.]{1,8})?$/);
  const words = fc.stringMatching(/^[ -'*-~]{0,20}$/);
  const comment = fc.oneof(
    fc.constant(" "),
    words.map((text) => ` (${text}) `),
    fc.tuple(words, words).map(([outer, inner]) => `(${outer}(${inner})${outer})`),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(product, comment), { minLength: 1, maxLength: 8 }), (parts) => {
      expect(plainUserAgent(parts.flat().join(""))).toBe(parts.map(([name]) => name).join(" "));
    }),
    { seed: 4, numRuns: 500 },
  );
});
