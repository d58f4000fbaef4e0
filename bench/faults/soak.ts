import { setTimeout as sleep } from "node:timers/promises";
import { queryDatabase } from "../../test/support/query";
import { startCluster } from "./cluster";
import { currentMinute, visitorOf } from "./visitor";

/** Counters last two windows. The sweep gets five seconds. */
const SIZES = `SELECT count(*)::int AS counters,
    count(*) FILTER (WHERE minute < floor((extract(epoch FROM now()) - 5) / 60) - 1)::int AS stale,
    (SELECT count(*) FROM webmcp_tool_log WHERE site = 'small')::int AS flood
  FROM webmcp_counter`;
/** The flooded site's allowance, and one row for all refusals. */
const FLOOD_ROWS_A_MINUTE = 601;
const MAX_HEAP_GROWTH = 1.15;
/** The first minute warms the heap up, the second measures it, and a later one is compared with that. */
const MIN_MINUTES = 3;

const megabytes = (bytes: unknown): number => Math.round(Number(bytes) / 1e5) / 10;

/** Steady calls beside a flood that the site's limit refuses, every one from a new address. */
export async function soak(minutes: number): Promise<boolean> {
  if (!(minutes >= MIN_MINUTES)) throw new Error(`The soak needs at least ${MIN_MINUTES} minutes.`);
  const cluster = await startCluster();
  const counts = { answered: 0, refused: 0, other: 0 };
  let isOn = true;
  async function caller(page: string): Promise<void> {
    for (const visitor = visitorOf(cluster.port, page); isOn; ) {
      const { status } = await visitor.call("read");
      counts[status === 200 ? "answered" : status === 429 ? "refused" : "other"] += 1;
    }
  }
  const firstMinute = currentMinute();
  const load = ["/", "/small"].flatMap((page) => Array.from({ length: 8 }, () => caller(page)));

  const probe = visitorOf(cluster.instances[0].port);
  const rows = [];
  for (let minute = 1; minute <= minutes; minute += 1) {
    await sleep(60_000);
    const { heapUsed, rss } = (await probe.call("memory")).body;
    const [sizes] = await queryDatabase(cluster.postgres.url, SIZES);
    rows.push({
      minute,
      ...counts,
      "heap MB": megabytes(heapUsed),
      "RSS MB": megabytes(rss),
      "counter rows": sizes?.counters,
      stale: sizes?.stale,
      "flood's audit rows": sizes?.flood,
      bound: FLOOD_ROWS_A_MINUTE * (currentMinute() - firstMinute + 1),
    });
  }
  isOn = false;
  await Promise.all(load);
  await cluster.stop();
  console.table(rows);

  const [, warm = 0, ...later] = rows.map((row) => row["heap MB"]);
  const checks = {
    "the flood had more refusals than the log may have rows": rows.some((row) => row.refused > row.bound),
    "every call got 200 or 429": counts.other === 0,
    "the heap is flat": later.every((heap) => heap <= warm * MAX_HEAP_GROWTH),
    "old counters go": rows.every((row) => row["counter rows"] > 0 && row.stale === 0),
    "the log is within its bound": rows.every((row) => row["flood's audit rows"] <= row.bound),
  };
  console.table(checks);
  return Object.values(checks).every(Boolean);
}
