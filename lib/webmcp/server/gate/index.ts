import { waitUntil } from "@vercel/functions";
import { secondsToNextMinute } from "../limits";
import { requireAdvertised } from "./advertised";
import { audit, auditRateLimited } from "./audit";
import type { Call, Plan } from "./call";
import { requireConsent } from "./consent";
import { isWithinLimits } from "./limit";
import { type Outcome, outcomeOf, refused } from "./outcome";
import { runHandler } from "./run";
import { requireValidInput } from "./schema";
import { identify } from "./viewer";
import { runWrite } from "./write";

async function checkAndRun(call: Call): Promise<Outcome> {
  const viewer = await identify(call.viewer);
  const offered = await requireAdvertised(call, viewer);
  requireConsent(call, offered.consent);
  const { sent, input } = await requireValidInput(call, offered);

  const { tool, settings } = offered;
  const timeoutMs =
    1000 * (settings.timeoutSeconds ?? tool.timeoutSeconds ?? call.caller.site.timeoutSeconds);
  const plan: Plan = { call, tool, sent, input, viewer, settings, timeoutMs };
  // A person who submits a form has confirmed it, and no outage of the gate's stores may stop them.
  const isPlain = call.channel === "form" || (tool.annotations?.readOnlyHint && !tool.confirm);
  return isPlain ? runHandler(plan, "execute") : runWrite(plan);
}

async function pass(call: Call): Promise<Outcome> {
  const startedAt = Date.now();
  if (!(await isWithinLimits(call))) {
    await auditRateLimited(call);
    return refused("rate_limited", { retryAfter: secondsToNextMinute() });
  }
  const outcome = await checkAndRun(call).catch(outcomeOf);
  await audit(call, startedAt, outcome);
  return outcome;
}

/** The gate. Every server-side call, on any channel, passes through here. */
export function runCall(call: Call): Promise<Outcome> {
  const passing = pass(call).catch(outcomeOf);
  // On Vercel a caller that leaves can end the function, before its call is stored and logged.
  waitUntil(passing);
  return passing;
}
