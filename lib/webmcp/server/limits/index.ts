import { env } from "../../../env";
import { memoryCounter } from "./memory";
import { countInPostgres } from "./postgres";
import type { Allowance, Tally } from "./types";

const { upstash: account, environment } = env;
const upstash = account && import("./upstash").then(({ upstashCounter }) => upstashCounter(account));
const countInMemory = memoryCounter();

export const currentMinute = (): number => Math.floor(Date.now() / 60_000);
export const secondsToNextMinute = (): number => 60 - (Math.floor(Date.now() / 1000) % 60);

function countShared(tally: Tally): Promise<boolean | undefined> {
  if (!upstash) return countInPostgres(tally);
  return upstash.then((count) => count(tally)).catch(() => countInPostgres(tally));
}

const scoped = ({ key, limit }: Allowance): Allowance => ({ key: `${environment}:${key}`, limit });

/**
 * Counts a call in this minute's window, and says whether it may go on. An outage never removes the
 * limit: Upstash falls back to Postgres, and Postgres to the count that this process keeps all along.
 */
export function admit(client: Allowance, site?: Allowance): Promise<boolean> {
  const tally: Tally = { minute: currentMinute(), client: scoped(client), site: site && scoped(site) };
  const inProcess = countInMemory(tally);
  return countShared(tally).then(Boolean, () => inProcess);
}
