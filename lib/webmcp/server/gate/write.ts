import { waitUntil } from "@vercel/functions";
import { query } from "../query";
import { within } from "../within";
import type { Plan } from "./call";
import { checkConfirmation } from "./confirm";
import { claim, type Entry, entryFor, replay, store } from "./ledger";
import { type Outcome, refused } from "./outcome";
import { runHandler } from "./run";

/** The caller gets its result even if the database is slow to store it. */
const STORE_WAIT_MS = 2000;

async function runAndStore(plan: Plan, entry: Entry, summary?: string): Promise<Outcome> {
  const outcome = await runHandler(plan, "execute", summary);
  const storing = (outcome.late ?? Promise.resolve(outcome)).then((real) => store(entry, real));
  waitUntil(storing);
  if (!outcome.late) await within(STORE_WAIT_MS, storing);
  return outcome;
}

/** Replay, confirm, claim, run: a write happens at most once per key and per token, across instances. */
export async function runWrite(plan: Plan): Promise<Outcome> {
  const { call, tool } = plan;
  if (!call.idempotencyKey && !tool.confirm) {
    // There is nothing to claim, but nothing is written while the audit log is down.
    await query("SELECT 1");
    return runHandler(plan, "execute");
  }

  const entry = entryFor(plan);
  const earlier = await replay(entry);
  if (earlier) return earlier;

  const confirmation = tool.confirm && (await checkConfirmation(plan, entry));
  if (call.request.signal.aborted) return refused("cancelled");
  const isAgreed = !confirmation || confirmation.tokenId;
  if (isAgreed && (await claim(entry, plan.timeoutMs, confirmation?.tokenId))) {
    return runAndStore(plan, entry, confirmation?.summary);
  }
  // A duplicate may have got ahead since the first look, and changed what there is to confirm.
  return (await replay(entry)) ?? confirmation?.otherwise ?? refused("outcome_unknown");
}
