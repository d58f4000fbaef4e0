import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryCounter } from "@/lib/webmcp/server/limits/memory";
import { countInPostgres } from "@/lib/webmcp/server/limits/postgres";
import { wakeDatabase } from "@/lib/webmcp/testing/database";

const allowance = (...keys) =>
  fc.record({ key: fc.constantFrom(...keys), limit: fc.integer({ min: 1, max: 8 }) });
const call = fc.record(
  { client: allowance("a", "b", "c"), site: allowance("x", "y") },
  { requiredKeys: ["client"] },
);

test("calls that share a statement get the answers that they would get one at a time", async () => {
  await wakeDatabase();
  const oneAtATime = memoryCounter();
  const seen = new Set();
  let minute = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(call, { maxLength: 15, size: "max" }), { maxLength: 3 }),
      async (batches) => {
        minute += 1;
        for (const batch of batches) {
          const tallies = batch.map((each) => ({ ...each, minute }));
          const answers = await Promise.all(tallies.map(countInPostgres));
          expect(answers).toEqual(tallies.map(oneAtATime));
          for (const answer of answers) seen.add(answer);
        }
      },
    ),
    { seed: 11, numRuns: 100 },
  );
  expect(seen).toEqual(new Set([true, false]));
});
