import { isFailure, toolError } from "../../core/failure";
import { RELAY_TIMEOUT_MS } from "../../core/relay";
import type { Runtime } from "../types";
import type { Invocation } from "./messages";
import { bridgeTools } from "./tools";

// Both count from the call's arrival, so time in the queue of dialogs is included.
/** A dialog closes as declined, which leaves a yes at the last moment some time to run. */
export const CONFIRM_MS = RELAY_TIMEOUT_MS - 5000;
/** The agent gets the page's answer, not the relay's "failed". A hidden tab's timers can be a second late. */
export const ANSWER_MS = RELAY_TIMEOUT_MS - 2000;
/** How long the result of an overdue write waits for the agent to ask again. */
const KEPT_MS = 60_000;

const OVERDUE = Symbol();
const UNANSWERED =
  "The visitor did not confirm in time. Nothing was done. Ask them to watch the site's tab, then call again.";
const STILL_RUNNING = "The action is still running. Check whether it took effect before you repeat it.";

function inTime(work: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ANSWER_MS, OVERDUE);
    work.then(resolve).then(() => clearTimeout(timer));
  });
}

async function run(runtime: Runtime, { name, input }: Invocation, signal: AbortSignal): Promise<unknown> {
  const unanswered = new AbortController();
  const timer = setTimeout(() => unanswered.abort(), CONFIRM_MS);
  const result = await runtime.call(name, input, {
    channel: "bridge",
    confirmUntil: unanswered.signal,
    signal,
  });
  clearTimeout(timer);
  const isUnanswered = unanswered.signal.aborted && isFailure(result) && result.error.code === "declined";
  return isUnanswered ? toolError(UNANSWERED, { code: "declined" }) : result;
}

/** Returns what runs one connection's calls, each to an answer before the relay gives up. `ended` cancels them. */
export function answerCalls(runtime: Runtime, ended: AbortSignal): (call: Invocation) => Promise<unknown> {
  /** Writes that outlasted their call. The agent's retry gets that result, and does not run again. */
  const overdue = new Map<string, Promise<unknown>>();

  async function read(call: Invocation): Promise<unknown> {
    const late = new AbortController();
    const result = await inTime(run(runtime, call, AbortSignal.any([ended, late.signal])));
    if (result !== OVERDUE) return result;
    late.abort();
    return toolError("The tool did not answer in time.", { code: "timeout" });
  }

  async function write(call: Invocation): Promise<unknown> {
    const key = JSON.stringify([call.name, call.input]);
    const work = overdue.get(key) ?? run(runtime, call, ended);
    const forget = (): unknown => overdue.get(key) === work && overdue.delete(key);
    const result = await inTime(work);
    if (result !== OVERDUE) {
      forget();
      return result;
    }
    overdue.set(key, work);
    work.then(() => setTimeout(forget, KEPT_MS));
    return toolError(STILL_RUNNING, { code: "outcome_unknown" });
  }

  return async (call) => {
    const { offered, clashes } = bridgeTools(runtime.tools);
    if (clashes.has(call.name))
      return toolError("This tool is not on the bridge.", { code: "tool_not_found" });
    const tool = offered.find(({ name }) => name === call.name);
    return tool?.annotations.readOnlyHint ? read(call) : write(call);
  };
}
