import { setTimeout as sleep } from "node:timers/promises";
import { queryDatabase } from "../../test/support/query";
import { startCluster } from "./cluster";
import { visitorOf } from "./visitor";

const SIZES = `SELECT (SELECT count(*) FROM webmcp_counter)::int AS counters,
  (SELECT count(*) FROM webmcp_tool_log WHERE site = 'small')::int AS flood`;
const MAX_HEAP_GROWTH = 1.15;

/** Steady calls beside a flood that the site's limit refuses, every one from a new address. */
export async function soak(minutes: number): Promise<boolean> {
  const cluster = await startCluster();
  const counts = { answered: 0, refused: 0, other: 0 };
  let isOn = true;
  async function caller(page: string): Promise<void> {
    for (const visitor = visitorOf(cluster.port, page); isOn; ) {
      const { status } = await visitor.call("read");
      counts[status === 200 ? "answered" : status === 429 ? "refused" : "other"] += 1;
    }
  }
  const load = ["/", "/small"].flatMap((page) => Array.from({ length: 8 }, () => caller(page)));

  const probe = visitorOf(cluster.instances[0].port);
  const rows: Record<string, number>[] = [];
  for (let minute = 1; minute <= minutes; minute += 1) {
    await sleep(60_000);
    const { heapUsed, rss } = (await probe.call("memory")).body;
    const [sizes] = await queryDatabase(cluster.postgres.url, SIZES);
    const megabytes = (bytes: unknown): number => Math.round(Number(bytes) / 1e5) / 10;
    rows.push({
      minute,
      ...counts,
      "heap MB": megabytes(heapUsed),
      "RSS MB": megabytes(rss),
      "counter rows": sizes?.counters,
      "flood's audit rows": sizes?.flood,
    });
  }
  isOn = false;
  await Promise.all(load);
  await cluster.stop();
  console.table(rows);
  const heap = (at: number): number => rows.at(at)?.["heap MB"] ?? Number.NaN;
  return counts.other === 0 && heap(-1) <= heap(Math.min(1, minutes - 1)) * MAX_HEAP_GROWTH;
}
