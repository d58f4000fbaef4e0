import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { getPool } from "@/lib/db/pool";
import { startApp } from "@/test/support/app";
import { expectErrors } from "@/test/support/console";
import { enterFreshMinute, sql, statuses, times, tool } from "@/test/support/gate";
import { startPostgres } from "@/test/support/postgres";
import { startUpstash } from "@/test/support/redis";

const tools = { "ping.ts": tool("ping") };
const [postgres, upstash] = await Promise.all([startPostgres(), startUpstash()]);
process.env.DATABASE_URL = postgres.url;

afterAll(async () => {
  await getPool().end();
  await Promise.all([postgres.stop(), upstash.stop()]);
});
beforeEach(enterFreshMinute);

async function twoInstances(store, rateLimit) {
  vi.stubEnv("UPSTASH_REDIS_REST_URL", store === "Upstash" ? upstash.url : "");
  vi.stubEnv("UPSTASH_REDIS_REST_TOKEN", store === "Upstash" ? upstash.token : "");
  await sql("DELETE FROM webmcp_counter");
  return [await startApp({ config: { rateLimit }, tools }), await startApp({ config: { rateLimit }, tools })];
}

async function race(apps, calls) {
  const client = apps[0].client();
  await client.grant();
  return times(calls, (at) => client.call("ping", {}, { on: apps[at % 2] }));
}

describe.each(["Postgres", "Upstash"])("counting in %s", (store) => {
  // On a slow machine a store would be taken for down, which grants an extra allowance by design.
  beforeEach(() => {
    const within = "@/lib/webmcp/server/within";
    vi.doMock(within, () => ({ LATE: Symbol(), within: (_milliseconds, work) => work }));
    const timeout = vi.spyOn(AbortSignal, "timeout").mockImplementation(() => new AbortController().signal);
    return () => {
      vi.doUnmock(within);
      timeout.mockRestore();
    };
  });

  test("two instances, limit 5, twenty calls at once: five run and fifteen get 429", async () => {
    const apps = await twoInstances(store, { perClient: 5 });
    for (let round = 0; round < 10; round += 1)
      expect(statuses(await race(apps, 20))).toEqual({ 200: 5, 429: 15 });
    expect((await sql("SELECT 1 FROM webmcp_counter")).length > 0).toBe(store === "Postgres");
  });

  test("many clients at once get exactly the site's allowance, and none more than its own", async () => {
    const apps = await twoInstances(store, { perClient: 5, perSite: 100 });
    const byClient = await times(30, () => race(apps, 8));
    expect(statuses(byClient.flat())).toEqual({ 200: 100, 429: 140 });
    expect(Math.max(...byClient.map((answers) => statuses(answers)[200] ?? 0))).toBeLessThanOrEqual(5);
  });
});

test("when Upstash never answers, the limit holds in Postgres, until Upstash is back", async () => {
  const logged = expectErrors("Upstash is unavailable");
  const apps = await twoInstances("Upstash", { perClient: 5 });
  upstash.stall();
  expect(statuses(await race(apps, 20))).toEqual({ 200: 5, 429: 15 });
  expect(logged).toHaveLength(2);
  upstash.resume();
  await expect
    .poll(async () => {
      await sql("DELETE FROM webmcp_counter");
      await race(apps, 2);
      return sql("SELECT 1 FROM webmcp_counter");
    })
    .toEqual([]);
});
