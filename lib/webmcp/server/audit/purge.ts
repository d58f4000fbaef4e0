import { getPool } from "../../../db/pool";
import { env } from "../../../env";
import { WRITE_LIFETIME } from "../gate/ledger";
import { currentMinute } from "../limits";
import { settings } from "../settings";

/** Rows per statement: small enough that no call waits behind one. */
const CHUNK = 5000;

const chunkOf = (table: string, isOld: string): string =>
  `DELETE FROM ${table} WHERE ctid = ANY (ARRAY(
     SELECT ctid FROM ${table} WHERE ${isOld} LIMIT ${CHUNK} FOR UPDATE SKIP LOCKED)) RETURNING 1`;

// Production also clears what its previews left, since only it has a cron job. They clear only their own.
const owns = (environment: string): string => `$1 IN ('production', ${environment})`;
const ownsKey = owns("split_part(key, ':', 1)");

const PURGE = `
  WITH rows AS (${chunkOf("webmcp_tool_log", `created_at < $2 AND ${owns("environment")} ORDER BY created_at`)}),
    writes AS (${chunkOf("webmcp_write", `deadline < now() - ${WRITE_LIFETIME} AND ${ownsKey}`)}),
    counters AS (${chunkOf("webmcp_counter", `minute < $3 AND ${ownsKey}`)})
  SELECT (SELECT count(*) FROM rows)::int AS rows, (SELECT count(*) FROM writes)::int AS writes,
    (SELECT count(*) FROM counters)::int AS counters`;

/**
 * Removes audit rows past their retention, expired results and old counters, and returns how many
 * audit rows went. `maxChunks` bounds the work.
 */
export async function purge({
  days = settings.logRetentionDays,
  maxChunks = Infinity,
} = {}): Promise<number> {
  const values = [env.environment, new Date(Date.now() - days * 86_400_000), currentMinute() - 1];
  let deleted = 0;
  for (let chunk = 0; chunk < maxChunks; chunk += 1) {
    const [counts = {}] = (await getPool().query<Record<string, number>>(PURGE, values)).rows;
    deleted += counts.rows ?? 0;
    if (Math.max(...Object.values(counts)) < CHUNK) break;
  }
  return deleted;
}
