import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { queryDatabase } from "../../test/support/query";
import { median } from "../median";
import { startCluster } from "./cluster";
import { type Answer, visitorOf } from "./visitor";

const ROWS = 1_000_000;
const MAX_CALL_MS = 1000;
const SEED = `INSERT INTO webmcp_tool_log (created_at, tool, site, channel, success, duration_ms, client_hash, user_agent)
  SELECT now() - interval '60 days' + n * interval '1 second', 'old', 'default', 'page', true, 1, md5(n::text), 'agent'
  FROM generate_series(1, ${ROWS}) n`;

type Figures = Record<"seconds" | "calls" | "failed" | "median ms" | "slowest ms", number>;

/** Writes, since a read is answered even when the database is not. */
async function callDuring(port: number, work: Promise<unknown>): Promise<Figures> {
  const answers: Answer[] = [];
  let isOn = true;
  const caller = async (): Promise<void> => {
    for (const visitor = visitorOf(port); isOn; ) {
      const id = randomUUID();
      answers.push(await visitor.call("write", { id }, { headers: { "idempotency-key": id } }));
    }
  };
  const startedAt = performance.now();
  await Promise.all([work.finally(() => (isOn = false)), ...Array.from({ length: 4 }, caller)]);
  const times = answers.map(({ ms }) => Math.round(ms));
  return {
    seconds: Math.round((performance.now() - startedAt) / 100) / 10,
    calls: answers.length,
    failed: answers.filter(({ status }) => status !== 200).length,
    "median ms": median(times),
    "slowest ms": Math.max(...times),
  };
}

/** Calls tools while the cron route removes a million rows. */
export async function prune(): Promise<boolean> {
  const { port, postgres, env, log, stop } = await startCluster();
  await callDuring(port, sleep(3000));
  const before = await callDuring(port, sleep(3000));
  await queryDatabase(postgres.url, SEED);
  const headers = { authorization: `Bearer ${env.CRON_SECRET}` };
  const during = await callDuring(port, fetch(`http://127.0.0.1:${port}/api/cron/cleanup-log`, { headers }));
  const [left] = await queryDatabase(
    postgres.url,
    "SELECT count(*)::int FROM webmcp_tool_log WHERE tool = 'old'",
  );
  await stop();
  console.table({ before, "while pruning": during });
  console.log(`${left?.count} of ${ROWS} old rows are left.`);
  const outages = log().match(/Postgres is unavailable.*/g) ?? [];
  for (const line of outages) console.log(line);
  const isUnhindered = during.failed === 0 && during["slowest ms"] <= MAX_CALL_MS && outages.length === 0;
  return isUnhindered && left?.count === 0;
}
