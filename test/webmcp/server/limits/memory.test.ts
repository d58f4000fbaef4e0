import { expect, test } from "vitest";
import { memoryCounter } from "@/lib/webmcp/server/limits/memory";

test("past its bound, new clients share one allowance until the next minute", () => {
  const count = memoryCounter();
  const admits = (key, minute = 1) => count({ minute, client: { key, limit: 2 } });
  const flood = Array.from({ length: 60_000 }, (_, at) => admits(`client ${at}`));
  expect(flood.filter(Boolean)).toHaveLength(50_002);
  expect(admits("client 0")).toBe(true);
  expect(admits("newcomer", 2)).toBe(true);
});
