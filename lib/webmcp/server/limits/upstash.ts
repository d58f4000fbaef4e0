import { Ratelimit } from "@upstash/ratelimit";
import { Redis } from "@upstash/redis";
import { breaker } from "../breaker";
import type { Allowance, Tally } from "./types";

const TIMEOUT_MS = 1000;

/** A counter in Upstash. It throws `StoreDown` where the library's own timeout would let the call through. */
export function upstashCounter(account: { url: string; token: string }): (tally: Tally) => Promise<boolean> {
  const redis = new Redis({
    ...account,
    retry: false,
    enableTelemetry: false,
    signal: () => AbortSignal.timeout(TIMEOUT_MS * 2),
  });
  const guarded = breaker({ name: "Upstash", timeoutMs: TIMEOUT_MS, probe: () => redis.ping() });
  const limiters = new Map<number, Ratelimit>();

  async function spend({ key, limit }: Allowance): Promise<boolean> {
    const limiter =
      limiters.get(limit) ??
      new Ratelimit({
        redis,
        limiter: Ratelimit.fixedWindow(limit, "1 m"),
        prefix: "webmcp",
        ephemeralCache: false,
        enableTelemetry: false,
        timeout: 0,
      });
    limiters.set(limit, limiter);
    return (await limiter.limit(key)).success;
  }

  return ({ client, site }) => guarded(async () => (await spend(client)) && (!site || spend(site)));
}
