import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { getPool } from "@/lib/db/pool";
import { setLog, startConsole } from "@/test/support/admin";
import { tool } from "@/test/support/gate";

const app = await startConsole({ tools: { "read.ts": tool("read") } });
const until = "2027-03-01T12:30:00Z";
const stats = async (range = "24h") => (await app.ask(`stats?until=${until}&range=${range}`)).body;
const at = (time) => `2027-03-01T${time}Z`;

test("sums by period, tool, channel and code", async () => {
  const refused = { success: false, code: "tool_not_found", duration_ms: 1, created_at: at("12:10") };
  await setLog([
    { created_at: at("11:59:59.999"), duration_ms: 10 },
    { created_at: at("12:00"), duration_ms: 100, channel: "mcp", code: "cancelled" },
    { ...refused, tool: "made-up" },
    { ...refused, tool: "made-up-too" },
    refused,
    { ...refused, id: -5, tool: "(any)", code: "rate_limited", calls: 70, duration_ms: 0 },
  ]);
  const { total, periods, tools, channels, codes } = await stats();
  expect(total).toEqual({ calls: 75, errors: 73, p50: 1, p95: 100 });
  expect(periods).toHaveLength(25);
  expect(periods.slice(-3)).toMatchObject([
    { calls: 0, p50: null },
    { start: Date.parse(at("11:00")), calls: 1, p50: 10 },
    { calls: 74, channels: { page: { calls: 73, errors: 73 }, mcp: { calls: 1, errors: 0 } } },
  ]);
  expect(tools).toEqual([
    { name: "(any)", calls: 70, errors: 70, p50: null, p95: null },
    { name: "read", calls: 3, errors: 1, p50: 10, p95: 100 },
    { name: "(unknown)", calls: 2, errors: 2, p50: 1, p95: 1 },
  ]);
  expect(channels).toMatchObject([
    { name: "page", calls: 74 },
    { name: "mcp", p50: 100 },
  ]);
  expect(codes.map(Object.values)).toEqual([
    ["rate_limited", 70],
    ["tool_not_found", 3],
    ["cancelled", 1],
  ]);
});

test("counts are exact, and a percentile is at most a third above the true one", async () => {
  const row = fc.record({
    age: fc.integer({ min: 1, max: 3_600_000 }),
    duration_ms: fc.oneof(fc.nat(50), fc.nat(900_000)),
    success: fc.boolean(),
  });
  const ranges = fc.constantFrom("1h", "24h", "7d", "30d", "1y");
  const property = fc.asyncProperty(
    fc.array(row, { minLength: 1, size: "medium" }),
    ranges,
    async (rows, range) => {
      await setLog(rows.map((one) => ({ ...one, created_at: new Date(Date.parse(until) - one.age) })));
      const { total, periods } = await stats(range);
      expect(total).toMatchObject({ calls: rows.length, errors: rows.filter((one) => !one.success).length });
      expect(periods.reduce((sum, { calls }) => sum + calls, 0)).toBe(rows.length);
      const sorted = rows.map((one) => one.duration_ms).sort((a, b) => a - b);
      for (const percent of [50, 95]) {
        const exact = sorted[Math.ceil((percent * rows.length) / 100) - 1];
        expect(total[`p${percent}`]).toBeGreaterThanOrEqual(exact);
        expect(total[`p${percent}`]).toBeLessThanOrEqual((exact * 4) / 3);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("no pass is made for a request that was given up", async () => {
  const connect = vi.spyOn(getPool(), "connect");
  onTestFinished(() => connect.mockRestore());
  expect((await app.ask("stats", { signal: AbortSignal.abort() })).status).toBe(499);
  expect(connect).not.toHaveBeenCalled();
  expect((await app.ask("stats")).status).toBe(200);
  expect(connect).toHaveBeenCalled();
});
