import { type Failure, maskError, toolError } from "../../core/failure";
import { StoreDown } from "../breaker";

/** How a call ended. A channel only words it. */
export interface Outcome {
  status: number;
  /** JSON: the bare result, or a `Failure`. */
  body: string;
  /** The failure's code; absent on success. */
  code?: string;
  retryAfter?: number;
  /** After a timeout: how the handler, which is still running, really ends. */
  late?: Promise<Outcome>;
}

const REFUSALS = {
  forbidden_origin: [403, "Calls from another origin are refused."],
  invalid_nonce: [403, "The nonce is missing, expired or not this visitor's. Ask for a new one."],
  rate_limited: [429, "Too many calls. Try again after retryAfter seconds."],
  tool_not_found: [404, "There is no such tool here."],
  consent_required: [403, "The visitor has not given the consent that this tool needs."],
  too_large: [413, "The input is over 256 KiB or 32 levels deep."],
  unsupported_type: [415, "Send the input as application/json."],
  confirmation_required: [428, "The visitor must agree to the summary first."],
  conflict: [409, "This idempotency key is in use."],
  outcome_unknown: [
    409,
    "The action began, and its result is not known. Check whether it took effect before you repeat it.",
  ],
  cancelled: [499, "The call was cancelled."],
  timeout: [
    504,
    "The tool did not finish in time. If it changes something, check whether it did before you repeat it.",
  ],
  unavailable: [503, "The site cannot run this now, and nothing was done. Try again shortly."],
} as const;

export function failed(status: number, failure: Failure): Outcome {
  return { status, body: JSON.stringify(failure), code: failure.error.code };
}

export function refused(
  code: keyof typeof REFUSALS,
  details?: { retryAfter?: number; [detail: string]: unknown },
): Outcome {
  const [status, message] = REFUSALS[code];
  return { ...failed(status, toolError(message, { ...details, code })), retryAfter: details?.retryAfter };
}

/** Logs what took too long, under an id that the agent gets too. */
export function timedOut(what: string, milliseconds: number): Outcome {
  const id = crypto.randomUUID();
  console.error(`[webmcp] ${what} did not finish in ${milliseconds} ms (id ${id}).`);
  return refused("timeout", { id });
}

/** Thrown by a step to end the call. */
export class Refusal {
  constructor(readonly outcome: Outcome) {}
}

/** The outcome of whatever a step threw. A surprise is logged and masked. */
export function outcomeOf(thrown: unknown): Outcome {
  if (thrown instanceof Refusal) return thrown.outcome;
  if (thrown instanceof StoreDown) return refused("unavailable");
  return failed(500, maskError(thrown, "A call"));
}
