import fc from "fast-check";
import { expect, test } from "vitest";
import { textCell } from "@/lib/webmcp/server/console/csv";
import { setLog, startConsole } from "@/test/support/admin";
import { tool } from "@/test/support/gate";

const app = await startConsole({ tools: { "read.ts": tool("read") } });

test("what a caller sent comes out as text", async () => {
  await setLog([]);
  await app.client().call("-1", {}, { headers: { "user-agent": '=1+1,"x"' } });
  const response = await app.send("export");
  expect(response.headers.get("content-disposition")).toMatch(/^attachment; filename=".*\.csv"$/);
  const [head, line] = (await response.text()).split("\r\n");
  expect(head).toBe("created_at,tool,site,channel,success,code,duration_ms,calls,client_hash,user_agent");
  expect(line).toMatch(
    /^[\d-]+T[\d:.]+Z,"'-1","default","page",false,"tool_not_found",\d+,1,".+","'=1\+1,""x"""$/,
  );
});

test.each([
  "=A1",
  "+1",
  "-1",
  "@SUM",
  "\tx",
  " =1",
  "＝1",
  "007",
  "1e5",
  "1/2",
  "(1)",
  "TRUE",
  "March1",
  "'a",
  "#N/A",
])("%j, which a spreadsheet would not show as it is, is marked as text", (text) =>
  expect(textCell(text)).toBe(`"'${text}"`),
);

test.each(["search", "(any)", "Mozilla/5.0 Chrome/120.0", "market-data", "a, b; c"])(
  "%j stays as it is",
  (text) => expect(textCell(text)).toBe(`"${text}"`),
);

test("no formula starts, whichever separator a spreadsheet splits at", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a1=+-@,;\"' \t\r\n") });
  const property = fc.property(text, (value) => {
    for (const piece of textCell(value).split(/[,;\t\r\n]/)) expect(piece).not.toMatch(/^[\s"]*[=+\-@]/);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a long export arrives in pieces, with each row once", async () => {
  await setLog(Array.from({ length: 4500 }, (_, at) => ({ duration_ms: at })));
  const pieces = [];
  for await (const piece of (await app.send("export")).body) pieces.push(piece);
  const lines = Buffer.concat(pieces).toString().trim().split("\r\n").slice(1);
  expect(pieces.length).toBeGreaterThan(1);
  expect(lines.map((line) => Number(line.split(",")[6]))).toEqual([...Array(4500).keys()].reverse());
});
