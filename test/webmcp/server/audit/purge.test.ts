import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { getPool } from "@/lib/db/pool";
import { startApp } from "@/test/support/app";
import { auditRows, sql, tool } from "@/test/support/gate";

const tools = { "ping.ts": tool("ping") };

const addRows = (name, days, count = 1, environment = "production") =>
  sql(
    `INSERT INTO webmcp_tool_log (created_at, environment, tool, site, channel, success, duration_ms, client_hash, user_agent)
     SELECT now() - make_interval(days => $2), $4, $1, 'default', 'page', true, 1, '', '' FROM generate_series(1, $3)`,
    [name, days, count, environment],
  );

async function runCron(authorization, config) {
  await startApp({ config, tools });
  const { GET } = await import("@/app/api/cron/cleanup-log/route");
  return GET(
    new Request("http://localhost/api/cron/cleanup-log", { headers: authorization ? { authorization } : {} }),
  );
}

beforeEach(() => sql("DELETE FROM webmcp_tool_log"));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test("the cron route is locked without the secret, and when there is none", async () => {
  await addRows("old", 31);
  for (const header of [undefined, "Bearer ", "Bearer undefined"])
    expect((await runCron(header)).status).toBe(401);
  vi.stubEnv("CRON_SECRET", "secret");
  for (const header of [undefined, "Bearer wrong!", "secret"])
    expect((await runCron(header)).status).toBe(401);
  expect(await auditRows("old")).toHaveLength(1);
});

test("with the secret it removes all that is past retention, even when WebMCP is off", async () => {
  vi.stubEnv("CRON_SECRET", "secret");
  await Promise.all([addRows("old", 31, 12_000), addRows("recent", 29)]);
  await sql(
    "INSERT INTO webmcp_write VALUES ('production:a', '', null, now() - interval '1 day'), ('production:b', '', null, now())",
  );
  expect(await (await runCron("Bearer secret", { enabled: false })).json()).toEqual({ deleted: 12_000 });
  expect(await auditRows("recent")).toHaveLength(1);
  expect(await sql("SELECT key FROM webmcp_write")).toEqual([{ key: "production:b" }]);
});

test("a preview removes only its own rows", async () => {
  vi.stubEnv("CRON_SECRET", "secret");
  vi.stubEnv("VERCEL_ENV", "preview");
  await Promise.all([addRows("old", 5), addRows("old", 5, 1, "preview")]);
  await runCron("Bearer secret", { logRetentionDays: 1 });
  expect(await auditRows("old")).toMatchObject([{ environment: "production" }]);
});

test("one call in a hundred removes a bounded number", async () => {
  await addRows("old", 31, 5001);
  const client = (await startApp({ tools })).client();
  const random = vi.spyOn(Math, "random").mockReturnValue(0.011);
  // A purge is begun before its call is answered, and ends later.
  const query = vi.spyOn(getPool(), "query");
  const purges = () => query.mock.calls.filter(([text]) => text.includes("DELETE FROM webmcp_tool_log"));
  await client.call("ping");
  expect(purges()).toHaveLength(0);
  random.mockReturnValue(0.009);
  await client.call("ping");
  await expect.poll(async () => (await auditRows("old")).length).toBe(1);
  expect(purges()).toHaveLength(1);
});
