import { expect, test } from "vitest";
import { z } from "zod";
import { startApp } from "@/test/support/app";
import { auditRows, times, tool } from "@/test/support/gate";

let orders = 0;
const who = tool("who", {
  execute: (_input, { site, page, viewer, visitorId }) => ({ site: site.key, page, viewer, visitorId }),
});
const double = tool("double", { input: z.object({ n: z.number().default(2) }), execute: ({ n }) => n * 2 });
const guarded = tool("guarded", { access: ["members"], consent: "ads", pages: ["/club"] });
const order = tool("order", { annotations: {}, confirm: () => "Order?", execute: () => ++orders });

await startApp({
  tools: { "all.ts": [who, double, guarded, order] },
  config: {
    rateLimit: { perClient: 2, perSite: 2 },
    sites: { de: { url: "/de", tools: { double: { enabled: false } } } },
  },
});
const { callTool } = await import("@/lib/webmcp/testing/vitest");
const codeOf = async (calling) => (await calling).error?.code;

test("a call passes the schema and the settings, and is logged", async () => {
  expect(await callTool(double)).toBe(4);
  expect(await codeOf(callTool("double", { n: "2" }))).toBe("invalid_input");
  expect(await codeOf(callTool(double, {}, { site: "de" }))).toBe("tool_not_found");
  expect(await auditRows("double")).toHaveLength(3);
});

test("access, consent and page each have to be right", async () => {
  const right = { viewer: { id: "m", groups: ["members"] }, consent: "ads", page: "/club/news" };
  expect(await callTool(guarded, {}, right)).toEqual({});
  expect(await codeOf(callTool(guarded, {}, { ...right, viewer: null }))).toBe("tool_not_found");
  expect(await codeOf(callTool(guarded, {}, { ...right, page: "/" }))).toBe("tool_not_found");
  expect(await codeOf(callTool(guarded, {}, { ...right, consent: undefined }))).toBe("consent_required");
});

test("a confirmed tool runs only with confirm, once for each key, and never remotely", async () => {
  expect((await callTool(order)).error).toMatchObject({ code: "confirmation_required", summary: "Order?" });
  expect(await codeOf(callTool(order, {}, { confirm: true, remote: true }))).toBe("tool_not_found");
  const once = { confirm: true, idempotencyKey: "k" };
  expect([await callTool(order, {}, once), await callTool(order, {}, once)]).toEqual([1, 1]);
  expect(await callTool(order, {}, { confirm: true })).toBe(2);
});

const visitors = new Set();
test.each([1, 2])("test %i is one visitor of its own", async () => {
  const { visitorId } = await callTool(who);
  expect(visitors).not.toContain(visitorId);
  visitors.add(visitorId);
  expect(await callTool(who)).toEqual({ site: "default", page: "/", viewer: null, visitorId });
  expect(await callTool(who, {}, { visitorId: "v", site: "de" })).toMatchObject({
    page: "/de",
    visitorId: "v",
  });
});

test("many calls do not reach the rate limit", async () => {
  expect(new Set(await times(100, () => callTool(double)))).toEqual(new Set([4]));
});

test("a definition that no file exports is an error, not a refusal", async () => {
  await expect(callTool(tool("stray"))).rejects.toThrow('has a tool "stray"');
});
