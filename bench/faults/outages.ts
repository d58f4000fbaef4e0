import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { queryDatabase } from "../../test/support/query";
import { type Cluster, startCluster } from "./cluster";
import { startTraffic, type Traffic } from "./traffic";
import { type Answer, currentMinute, visitorOf } from "./visitor";

const LIMIT = 60;
const HEALTHY_MS = 5000;
const OUTAGE_MS = 10_000;
const RECOVERY_LIMIT_MS = 30_000;

interface Fault {
  name: string;
  withUpstash?: boolean;
  /** How many allowances one client may get in a minute that holds this fault. */
  allowances: number;
  /** Resolves once the fault is over. */
  inflict(cluster: Cluster, traffic: Traffic): Promise<void>;
}

async function during(fail: () => unknown, mend: () => unknown): Promise<void> {
  await fail();
  await sleep(OUTAGE_MS);
  await mend();
}

const FAULTS: Fault[] = [
  {
    name: "kill -9 an instance",
    allowances: 1,
    inflict: ({ instances: [one] }) => during(() => one.stop("SIGKILL"), one.start),
  },
  // One allowance before, one in each process while it is down, and a crash empties the counters.
  { name: "crash Postgres", allowances: 3, inflict: ({ postgres }) => during(postgres.halt, postgres.start) },
  { name: "restart Postgres", allowances: 2, inflict: ({ postgres }) => postgres.restart() },
  {
    name: "freeze Postgres",
    allowances: 2,
    inflict: ({ postgres }) => during(postgres.freeze, postgres.thaw),
  },
  {
    name: "crash Postgres, with Upstash",
    withUpstash: true,
    allowances: 1,
    inflict: ({ postgres }) => during(postgres.halt, postgres.start),
  },
  {
    name: "stall Upstash",
    withUpstash: true,
    allowances: 2,
    inflict: ({ upstash }) => during(upstash.stall, upstash.resume),
  },
  {
    name: "rotate the secret",
    // A client's hash changes with the secret.
    allowances: 2,
    async inflict({ env, instances }) {
      env.WEBMCP_SECRET = randomUUID();
      for (const instance of instances) await instance.stop().then(instance.start);
    },
  },
  {
    name: "drop answers",
    allowances: 1,
    inflict: (_cluster, traffic) =>
      during(
        () => (traffic.dropsAnswers = true),
        () => (traffic.dropsAnswers = false),
      ),
  },
];

/** The time until both instances take a write again. */
async function recover({ instances }: Cluster): Promise<number> {
  const startedAt = performance.now();
  for (const { port } of instances) {
    const visitor = visitorOf(port);
    while ((await visitor.call("write", { id: randomUUID() })).status !== 200) {
      if (performance.now() - startedAt > RECOVERY_LIMIT_MS) return Infinity;
      await sleep(100);
    }
  }
  return performance.now() - startedAt;
}

const passedLimit = ({ status, code }: Answer): boolean =>
  status !== 0 && code !== "rate_limited" && code !== "invalid_nonce";

async function measure(fault: Fault): Promise<{ row: Record<string, unknown>; holds: boolean }> {
  const cluster = await startCluster(fault);
  const traffic = startTraffic(cluster.port);
  await sleep(HEALTHY_MS);
  const firstMinute = currentMinute();
  await fault.inflict(cluster, traffic);
  const recoveryMs = await recover(cluster);
  const lastMinute = currentMinute();
  await sleep(HEALTHY_MS);
  const { answers, greedy, minutes } = await traffic.stop();
  const rows = await queryDatabase(cluster.postgres.url, "SELECT user_agent FROM webmcp_tool_log");
  const log = cluster.log();
  await cluster.stop();

  const inLog = [...log.matchAll(/"user_agent":"([\w-]+)"/g)].map(([, id]) => id);
  const recorded = new Set([...rows.map((row) => row.user_agent), ...inLog]);
  const effects = log.match(/^effect .+$/gm) ?? [];
  const answered = answers.filter(passedLimit);
  const faults = {
    unlogged: answered.filter(({ id }) => !recorded.has(id)).length,
    "ran twice": effects.length - new Set(effects).size,
    hung: answers.filter(({ hung }) => hung).length,
    "500s": answers.filter(({ status }) => status === 500).length,
  };
  const windows = minutes.map((minute) => {
    const calls = greedy.filter((answer) => answer.minute === minute && answer.status !== 0);
    const isTouched = minute >= firstMinute && minute <= lastMinute;
    const bound = LIMIT * (isTouched ? fault.allowances : 1);
    return { isTouched, bound, sent: calls.length, admitted: calls.filter(passedLimit).length };
  });
  // The few calls that span two windows count in the sum alone.
  const isLimited =
    windows.every(({ admitted, bound }) => admitted <= bound) &&
    greedy.filter(passedLimit).length <= windows.reduce((sum, { bound }) => sum + bound, 0);
  const row = {
    answered: answered.length,
    "in the log": inLog.length,
    writes: effects.length,
    ...faults,
    "greedy, by window": windows
      .map(({ admitted, sent, bound }) => `${admitted} of ${sent} (≤ ${bound})`)
      .join(", "),
    "slowest ms": Math.round(answers.reduce((most, { ms }) => Math.max(most, ms), 0)),
    "recovery ms": Math.round(recoveryMs),
  };
  const wasTested =
    effects.length > 0 && windows.some(({ isTouched, sent, bound }) => isTouched && sent > bound);
  return {
    row,
    holds:
      wasTested && Object.values(faults).every((count) => count === 0) && isLimited && recoveryMs < Infinity,
  };
}

export async function outages(): Promise<boolean> {
  const results = new Map<string, Awaited<ReturnType<typeof measure>>>();
  for (const fault of FAULTS) results.set(fault.name, await measure(fault));
  console.table(Object.fromEntries([...results].map(([name, { row, holds }]) => [name, { ...row, holds }])));
  return [...results.values()].every(({ holds }) => holds);
}
