import fc from "fast-check";
import { expect, test } from "vitest";
import { setLog, startConsole } from "@/test/support/admin";
import { tool } from "@/test/support/gate";

const app = await startConsole({ tools: { "read.ts": tool("read") } });
const ago = (hours) => new Date(Date.now() - hours * 3_600_000);

test("a call shows in the log", async () => {
  await setLog([]);
  await app.client().call("read", {}, { headers: { "user-agent": "Agent/2 (private)" } });
  expect((await app.ask("log")).body).toMatchObject({
    rows: [{ tool: "read", success: true, user_agent: "Agent/2" }],
  });
});

test.each([
  ["", [7, 6, 5, 4, 3, 2, 1]],
  ["tool=&site=+", [7, 6, 5, 4, 3, 2, 1]],
  ["range=7d", [7, 6, 5, 4, 3, 2, 1, 8]],
  [`until=${ago(24).toISOString()}`, [8]],
  ["tool=other", [1]],
  ["tool=(unknown)", [4]],
  ["site=de", [2]],
  ["channel=mcp", [3]],
  ["outcome=error", [4]],
  ["code=timeout&outcome=success", [5]],
  ["client=abc", [6]],
  ["agent=+CLAUDE_1", [7]],
  ["agent=%25", []],
  ["agent=é'--", []],
  ["site=de&channel=mcp", []],
])("the filter %j gives the same rows, counts and export", async (query, ids) => {
  const rows = [
    { tool: "other" },
    { site: "de" },
    { channel: "mcp" },
    { tool: "made-up", success: false, code: "tool_not_found" },
    { code: "timeout" },
    { client_hash: "abc", user_agent: "Claude-1" },
    { user_agent: "A Claude_1" },
    { created_at: ago(30) },
  ];
  await setLog(rows.map((row, at) => ({ id: at + 1, ...row })));
  expect((await app.ask(`log?${query}`)).body.rows.map(({ id }) => Number(id))).toEqual(ids);
  expect((await app.ask(`stats?${query}`)).body.total.calls).toBe(ids.length);
  expect((await (await app.send(`export?${query}`)).text()).split("\r\n")).toHaveLength(ids.length + 2);
});

test("paging meets each row once, through equal times, negative ids and new calls", async () => {
  const times = [ago(1), ago(2)];
  await setLog(Array.from({ length: 200 }, (_, at) => ({ id: -30 - at * 7, created_at: times[at % 2] })));
  const pages = [];
  for (let cursor = ""; cursor !== undefined; ) {
    const { rows, next } = (await app.ask(`log?cursor=${cursor}`)).body;
    pages.push(rows.map(({ id }) => id));
    cursor = next;
    await app.client().call("read", {});
  }
  expect(pages.map((page) => page.length)).toEqual([50, 50, 50, 50]);
  expect(new Set(pages.flat()).size).toBe(200);
});

test.each(["range=2h", "until=soon", "until=2027-02-30T00:00:00Z", "cursor=1_x", "tool=%00", "tol=read"])(
  "%s is refused, with the field named",
  async (query) => {
    for (const name of ["log", "stats", "export"]) {
      const { status, body } = await app.ask(`${name}?${query}`);
      expect([status, body.error.message]).toEqual([400, expect.stringContaining(query.split("=")[0])]);
    }
  },
);

test("any cursor is refused, or gives exactly the rows that are older", async () => {
  const now = ago(1).getTime();
  const all = [2, 1, 0].flatMap((step) => [9, 3, -4].map((id) => ({ time: now + step, id: id * 10 + step })));
  await setLog(all.map(({ time, id }) => ({ id, created_at: new Date(time) })));
  const digits = fc.stringMatching(/^-?\d{1,20}$/, { size: "max" });
  const time = fc.oneof(digits, fc.integer({ min: now - 1, max: now + 3 }));
  const id = fc.oneof(digits, fc.integer({ min: -50, max: 100 }));
  const cursors = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(time, id).map((parts) => parts.join("_")) },
    fc.string({ unit: "grapheme" }).map((text) => `1_1${text}zq`),
  );
  const seen = new Set();
  const property = fc.asyncProperty(cursors, async (cursor) => {
    const { status, body } = await app.ask(`log?${new URLSearchParams({ cursor })}`);
    seen.add(status);
    if (status === 400) return void expect(JSON.stringify(body)).not.toContain("zq");
    const [at, below] = cursor.split("_").map(Number);
    const older = all.filter((row) => row.time < at || (row.time === at && row.id < below));
    expect(body.rows?.map((row) => Number(row.id))).toEqual(older.map((row) => row.id));
  });
  await fc.assert(property, { seed: 2, numRuns: 200 });
  expect(seen).toEqual(new Set([200, 400]));
});
