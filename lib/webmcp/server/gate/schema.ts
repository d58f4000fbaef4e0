import { inputOf } from "../registry/input";
import type { Offered } from "./advertised";
import { failed, Refusal, refused } from "./outcome";

const MAX_DEPTH = 32;

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(levels - 1, child));
}

/** The input as the handler gets it, with its defaults filled in. */
export async function requireValidInput({ tool, settings }: Offered, sent: unknown): Promise<unknown> {
  if (isDeeperThan(MAX_DEPTH, sent)) throw new Refusal(refused("too_large"));
  const parsed = await (await inputOf(tool, settings)).parse(sent);
  if (parsed.failure) throw new Refusal(failed(400, parsed.failure));
  return parsed.input;
}
