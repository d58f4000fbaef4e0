import { waitUntil } from "@vercel/functions";
import { env } from "../../../env";
import { ANY_TOOL, TOOL_NAME } from "../../core/names";
import { type AuditRow, amendRow, insertRow, sumIntoRow } from "../audit/log";
import { purge } from "../audit/purge";
import { plainUserAgent } from "../audit/user-agent";
import { currentMinute } from "../limits";
import type { Call } from "./call";
import type { Outcome } from "./outcome";

const PURGE_CHANCE = 0.01;
const { environment } = env;

let isPurging = false;

/** Keeps retention even where no cron job runs. */
function purgeNowAndThen(): void {
  if (isPurging || Math.random() >= PURGE_CHANCE) return;
  isPurging = true;
  // An outage is reported by the calls themselves.
  const purging = purge({ maxChunks: 1 }).catch(() => 0);
  waitUntil(purging.finally(() => (isPurging = false)));
}

function rowOf(call: Call, startedAt: number, success: boolean, code: string | undefined): AuditRow {
  return {
    created_at: new Date(startedAt).toISOString(),
    environment,
    tool: TOOL_NAME.test(call.name) ? call.name : "(invalid)",
    site: call.caller.site.key,
    channel: call.channel,
    success,
    code: code?.replace(/[^ -~]/g, "?").slice(0, 64) ?? null,
    duration_ms: Math.max(0, Date.now() - startedAt),
    client_hash: call.caller.clientHash,
    user_agent: plainUserAgent(call.request.headers.get("user-agent")),
    calls: 1,
  };
}

/** `success` tells what the handler did. A success coded "cancelled" or "timeout" never reached its caller. */
export async function audit(call: Call, startedAt: number, outcome: Outcome): Promise<void> {
  const code = call.request.signal.aborted && !outcome.late ? "cancelled" : outcome.code;
  await insertRow(rowOf(call, startedAt, !outcome.code, code));
  const amend = (real: Outcome): Promise<void> =>
    amendRow(rowOf(call, startedAt, !real.code, real.code && real.status !== 499 ? real.code : "timeout"));
  if (outcome.late) waitUntil(outcome.late.then(amend));
  purgeNowAndThen();
}

/** One row a minute for each site and channel, so that a flood cannot fill the log. */
export async function auditRateLimited(call: Call): Promise<void> {
  const row = rowOf(call, currentMinute() * 60_000, false, "rate_limited");
  await sumIntoRow({ ...row, tool: ANY_TOOL, duration_ms: 0, client_hash: "", user_agent: "" });
}
