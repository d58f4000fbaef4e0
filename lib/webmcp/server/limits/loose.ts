import type { Caller } from "../caller";
import { Refusal, refused } from "../gate/outcome";
import { currentMinute, secondsToNextMinute } from ".";
import { memoryCounter } from "./memory";

const REQUESTS_PER_CALL = 10;

/**
 * A limit for requests that run no tool and write nothing: ten times a client's calls, counted in this
 * process alone. The function that it returns counts one request, and throws a `Refusal` past the limit.
 */
export function looseLimit(): (caller: Caller) => void {
  const count = memoryCounter();
  return ({ clientHash, site }) => {
    const client = { key: clientHash, limit: REQUESTS_PER_CALL * Math.max(60, site.rateLimit.perClient) };
    if (count({ minute: currentMinute(), client })) return;
    throw new Refusal(refused("rate_limited", { retryAfter: secondsToNextMinute() }));
  };
}
