import { onTestFinished, vi } from "vitest";
import { getPool } from "@/lib/db/pool";

export const sql = async (text, values) => (await getPool().query(text, values)).rows;

export const auditRows = (tool) => sql("SELECT * FROM webmcp_tool_log WHERE tool = $1 ORDER BY id", [tool]);

/** A read-only tool that answers with its input, unless told otherwise. */
export const tool = (name, more) => ({
  name,
  description: "A tool under test.",
  annotations: { readOnlyHint: true },
  execute: (input) => input,
  ...more,
});

let minute = Math.ceil(Date.now() / 60_000);

/** Stops the date in a minute that no other test has counted in, so that no window ends mid-test. */
export function enterFreshMinute() {
  minute += 1;
  vi.setSystemTime(minute * 60_000 + 1000);
  onTestFinished(() => vi.useRealTimers());
}

/** How many answers had each status. */
export function statuses(answers) {
  const counts = {};
  for (const { status } of answers) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));

/** A promise, and the function that resolves it. */
export function latch() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
