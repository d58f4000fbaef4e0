import { inputOf } from "../registry/input";
import { LATE, within } from "../within";
import type { Offered } from "./advertised";
import type { Call, Plan } from "./call";
import { failed, Refusal, refused, timedOut } from "./outcome";

const MAX_DEPTH = 32;
/** For a body that trickles in, or an async refinement that never ends. */
const TIMEOUT_MS = 10_000;

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(levels - 1, child));
}

async function read(call: Call, { tool, settings }: Offered): Promise<Pick<Plan, "sent" | "input">> {
  const sent = (await call.input()) ?? {};
  if (isDeeperThan(MAX_DEPTH, sent)) throw new Refusal(refused("too_large"));
  const parsed = await (await inputOf(tool, settings)).parse(sent);
  if (parsed.failure) throw new Refusal(failed(400, parsed.failure));
  return { sent, input: parsed.input };
}

/** The input as it was sent, and as the handler gets it, with its defaults filled in. */
export async function requireValidInput(call: Call, offered: Offered): Promise<Pick<Plan, "sent" | "input">> {
  const result = await within(TIMEOUT_MS, read(call, offered));
  if (result !== LATE) return result;
  throw new Refusal(timedOut(`Reading the input of "${offered.tool.name}"`, TIMEOUT_MS));
}
