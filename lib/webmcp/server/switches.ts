import { env } from "../../env";
import type { Rule } from "../core/advertised";
import { StoreDown } from "./breaker";
import { query } from "./query";
import { digest } from "./signing";

/** Past the first age a read starts in the background; past the second, callers wait for it. */
const REFRESH_MS = 2000;
const STALE_MS = 4000;

let switches: Rule | undefined;
let tag: string | undefined;
let readAt = Number.NEGATIVE_INFINITY;
let reading: Promise<void> | undefined;

export function ruleOf(off: readonly { key: string }[]): Rule {
  return { source: "console", tools: Object.fromEntries(off.map(({ key }) => [key, { enabled: false }])) };
}

async function read(): Promise<void> {
  const startedAt = performance.now();
  try {
    const rows = await query<{ key: string }>(
      "SELECT key FROM webmcp_switch WHERE environment = $1 ORDER BY key",
      [env.environment],
    );
    switches = ruleOf(rows);
    tag = rows.length > 0 ? digest("switches", JSON.stringify(rows)) : undefined;
    readAt = startedAt;
  } catch {
    // Through an outage, what was off stays off.
  } finally {
    reading = undefined;
  }
}

/** The console's switches, at most a few seconds old. Throws `StoreDown` if they have never been read. */
export async function getSwitches(): Promise<Rule> {
  const age = performance.now() - readAt;
  if (age > REFRESH_MS) reading ??= read();
  if (age > STALE_MS) await reading;
  if (!switches) throw new StoreDown("The switches have never been read.");
  return switches;
}

/** Changes whenever the switches do, and gives none of them away. Absent while none is off. */
export const switchesTag = (): string | undefined => tag;
