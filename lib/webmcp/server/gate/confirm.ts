import { randomUUID } from "node:crypto";
import { readToken, signToken } from "../signing";
import type { Plan } from "./call";
import type { Entry } from "./ledger";
import { type Outcome, refused } from "./outcome";
import { runHandler } from "./run";

const TOKEN_LIFETIME_MS = 5 * 60_000;

export interface Confirmation {
  summary?: string;
  /** Set when the call carries the visitor's agreement to this very summary. */
  tokenId?: string;
  /** The answer if it does not, or if its token turns out to be spent. */
  otherwise: Outcome;
}

/** Words the action anew on each call, so that a token for an older summary no longer fits. */
export async function checkConfirmation(plan: Plan, { fingerprint }: Entry): Promise<Confirmation> {
  const worded = await runHandler(plan, "confirm");
  if (worded.code) return { otherwise: worded };
  const summary: unknown = JSON.parse(worded.body);
  if (typeof summary !== "string" || !summary) {
    throw new Error(`The confirm function of the tool "${plan.tool.name}" must return text or a toolError.`);
  }
  const boundTo = `${fingerprint} ${worded.body}`;
  const token = signToken("confirm", randomUUID(), Date.now() + TOKEN_LIFETIME_MS, boundTo);
  return {
    summary,
    tokenId: readToken("confirm", plan.call.confirmToken, boundTo),
    otherwise: refused("confirmation_required", { summary, token }),
  };
}
