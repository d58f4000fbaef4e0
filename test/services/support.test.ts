import { Ratelimit } from "@upstash/ratelimit";
import { Redis } from "@upstash/redis";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../support/postgres";
import { queryDatabase } from "../support/query";
import { startUpstash } from "../support/redis";

test("PostgreSQL keeps its data through a freeze, a crash and a restart", async () => {
  const postgres = await startPostgres({ migrated: false });
  onTestFinished(postgres.stop);
  await queryDatabase(postgres.url, "CREATE TABLE kept AS SELECT 1");
  postgres.freeze();
  await postgres.halt();
  await postgres.start();
  await postgres.restart();
  expect(await queryDatabase(postgres.url, "SELECT 1 FROM kept")).toHaveLength(1);
});

test("Upstash's own SDK counts through the REST shim, and times out while it stalls", async () => {
  const upstash = await startUpstash();
  onTestFinished(upstash.stop);
  const options = {
    redis: new Redis(upstash),
    limiter: Ratelimit.fixedWindow(3, "3650 d"),
    ephemeralCache: false as const,
  };
  const limiter = new Ratelimit({ ...options, timeout: 0 });
  const answers = await Promise.all(Array.from({ length: 10 }, () => limiter.limit("key")));
  expect(answers.filter(({ success }) => success)).toHaveLength(3);

  upstash.stall();
  expect((await new Ratelimit({ ...options, timeout: 50 }).limit("key")).reason).toBe("timeout");
  upstash.resume();
  expect((await limiter.limit("key")).success).toBe(false);
});
