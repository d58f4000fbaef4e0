import { isFailure, maskError } from "../../core/failure";
import type { ToolContext } from "../../core/tool";
import { recordOf } from "../../core/unknown";
import { LATE, within } from "../within";
import type { Plan } from "./call";
import { failed, type Outcome, refused, timedOut } from "./outcome";

function toOutcome(result: unknown): Outcome {
  if (isFailure(result)) return failed(result.error.code === "internal_error" ? 500 : 422, result);
  return { status: 200, body: JSON.stringify(result) ?? "null" };
}

function contextOf(
  { call, viewer, settings }: Plan,
  timeout: AbortController,
  summary?: string,
): ToolContext {
  const { request, page, visitorId } = call;
  let signal: AbortSignal | undefined;
  return {
    request,
    site: call.caller.site,
    page,
    viewer,
    visitorId,
    idempotencyKey: call.idempotencyKey ?? undefined,
    summary,
    settings,
    // Made on use: most handlers never look, and a signal costs more than all the rest.
    get signal(): AbortSignal {
      signal ??= AbortSignal.any([request.signal, timeout.signal]);
      return signal;
    },
  };
}

async function settle(plan: Plan, context: ToolContext, step: "confirm" | "execute"): Promise<Outcome> {
  try {
    return toOutcome(await plan.tool[step]?.(plan.input, context));
  } catch (cause) {
    if (isFailure(cause)) return toOutcome(cause);
    const { aborted, reason } = context.signal;
    if (aborted && (cause === reason || recordOf(cause).name === "AbortError")) return refused("cancelled");
    return toOutcome(maskError(cause, `The tool "${plan.tool.name}"`));
  }
}

/** Runs a tool's `confirm` or `execute` under its time limit. Never throws. */
export async function runHandler(
  plan: Plan,
  step: "confirm" | "execute",
  summary?: string,
): Promise<Outcome> {
  const timeout = new AbortController();
  const settling = settle(plan, contextOf(plan, timeout, summary), step);
  const outcome = await within(plan.timeoutMs, settling);
  if (outcome !== LATE) return outcome;

  timeout.abort(new DOMException("The tool's time limit passed.", "TimeoutError"));
  return {
    ...timedOut(`The tool "${plan.tool.name}"`, plan.timeoutMs),
    late: step === "execute" ? settling : undefined,
  };
}
