import { batched } from "../batch";
import { query } from "../query";
import type { Tally } from "./types";

/**
 * Counts a batch in one statement. Each upsert returns a key's new total, from which every call's own
 * turn follows. Clients come before sites, each in order, so that instances cannot deadlock.
 */
const COUNT = `
  WITH calls AS (
    SELECT * FROM unnest($1::int[], $2::text[], $3::int[], $4::text[], $5::int[])
      WITH ORDINALITY AS calls (minute, client, client_limit, site, site_limit, n)
  ), clients AS (
    INSERT INTO webmcp_counter AS old (minute, key, count)
    SELECT minute, client, count(*) FROM calls GROUP BY 1, 2 ORDER BY 1, 2
    ON CONFLICT (minute, key) DO UPDATE SET count = old.count + excluded.count
    RETURNING minute, key AS client, count
  ), passed AS (
    SELECT minute, site, site_limit, n FROM (
      SELECT *, count - row_number() OVER (PARTITION BY minute, client ORDER BY n DESC) AS before
      FROM calls JOIN clients USING (minute, client)
    ) turns WHERE before < client_limit
  ), sites AS (
    INSERT INTO webmcp_counter AS old (minute, key, count)
    SELECT minute, site, count(*) FROM passed WHERE site IS NOT NULL GROUP BY 1, 2 ORDER BY 1, 2
    ON CONFLICT (minute, key) DO UPDATE SET count = old.count + excluded.count
    RETURNING minute, key AS site, count
  )
  SELECT coalesce(array_agg(n::int), '{}') AS admitted FROM (
    SELECT *, count - row_number() OVER (PARTITION BY minute, site ORDER BY n DESC) AS before
    FROM passed LEFT JOIN sites USING (minute, site)
  ) turns WHERE site IS NULL OR before < site_limit`;

let sweptMinute = 0;

/** Once a minute, whatever the traffic: a flood of refused calls must not pile up counters. */
function sweep(minute: number): void {
  if (minute <= sweptMinute) return;
  sweptMinute = minute;
  const old = "SELECT ctid FROM webmcp_counter WHERE minute < $1 FOR UPDATE SKIP LOCKED";
  query(`DELETE FROM webmcp_counter WHERE ctid = ANY (ARRAY(${old}))`, [minute - 1]).catch(() => undefined);
}

export const countInPostgres = batched<Tally, boolean>(async (tallies) => {
  const [row] = await query<{ admitted: number[] }>(COUNT, [
    tallies.map(({ minute }) => minute),
    tallies.map(({ client }) => client.key),
    tallies.map(({ client }) => client.limit),
    tallies.map(({ site }) => site?.key),
    tallies.map(({ site }) => site?.limit),
  ]);
  sweep(tallies[0]?.minute ?? 0);
  const admitted = new Set(row?.admitted);
  return tallies.map((_, at) => admitted.has(at + 1));
});
