import { batched } from "../batch";
import { query } from "../query";
import type { Allowance, Tally } from "./types";

const add = (key: string, calls: string): string => `
  INSERT INTO webmcp_counter AS old (minute, key, count)
  SELECT $1, ${key}, count(*) FROM ${calls} GROUP BY ${key} ORDER BY ${key}
  ON CONFLICT (minute, key) DO UPDATE SET count = old.count + excluded.count RETURNING key, count`;

/**
 * Counts a batch in one statement, and returns each key's new total. A call counts for its site only if its
 * client's total is at `most`. Clients come before sites, each in order, so that instances cannot deadlock.
 */
const COUNT = `
  WITH calls AS (SELECT * FROM unnest($2::text[], $3::text[], $4::bigint[]) AS calls (key, site, most)),
    clients AS (${add("key", "calls")}),
    sites AS (${add("site", "calls JOIN clients USING (key) WHERE site IS NOT NULL AND count <= most")})
  TABLE clients UNION ALL TABLE sites`;

let sweptMinute = 0;

/** Once a minute, whatever the traffic: a flood of refused calls must not pile up counters. */
function sweep(minute: number): void {
  if (minute <= sweptMinute) return;
  sweptMinute = minute;
  const old = "SELECT ctid FROM webmcp_counter WHERE minute < $1 FOR UPDATE SKIP LOCKED";
  query(`DELETE FROM webmcp_counter WHERE ctid = ANY (ARRAY(${old}))`, [minute - 1]).catch(() => undefined);
}

/** Asked from a batch's last call to its first: the highest total of a key that leaves this call within its limit. */
function ceilings(): (allowance: Allowance) => number {
  const later = new Map<string, number>();
  return ({ key, limit }) => {
    const calls = later.get(key) ?? 0;
    later.set(key, calls + 1);
    return limit + calls;
  };
}

/** A batch that straddles two minutes counts in the second. */
export const countInPostgres = batched<Tally, boolean>(async (tallies) => {
  const ceilingOf = ceilings();
  const calls = tallies.toReversed().map((tally) => ({ ...tally, most: ceilingOf(tally.client) }));
  const minute = calls[0]?.minute ?? 0;
  const rows = await query<{ key: string; count: number }>(COUNT, [
    minute,
    calls.map(({ client }) => client.key),
    calls.map(({ site }) => site?.key),
    calls.map(({ most }) => most),
  ]);
  sweep(minute);
  const totals = new Map(rows.map(({ key, count }) => [key, count]));
  const isWithin = ({ key }: Allowance, most: number): boolean => Number(totals.get(key)) <= most;
  return calls
    .map(({ client, site, most }) => isWithin(client, most) && (!site || isWithin(site, ceilingOf(site))))
    .reverse();
});
