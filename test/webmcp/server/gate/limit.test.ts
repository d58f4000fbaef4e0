import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { randomAddress, startApp } from "@/test/support/app";
import { auditRows, enterFreshMinute, sql, statuses, times, tool } from "@/test/support/gate";

const tools = { "ping.ts": tool("ping") };
beforeEach(enterFreshMinute);

async function burst(client, count, options = () => undefined) {
  await client.grant();
  return times(count, (at) => client.call("ping", {}, options(at)));
}

test("a client has 60 calls a minute, and is told when to come back", async () => {
  const client = (await startApp({ tools })).client();
  const answers = await burst(client, 61);
  expect(statuses(answers)).toEqual({ 200: 60, 429: 1 });
  const { headers, body } = answers.find(({ status }) => status === 429);
  expect([headers.get("retry-after"), body.error.retryAfter, body.error.code]).toEqual([
    "59",
    59,
    "rate_limited",
  ]);
  vi.setSystemTime(Date.now() + 59_000);
  expect((await client.call("ping")).status).toBe(200);
  enterFreshMinute();
});

test("calls that a client's limit refused leave the site's allowance alone", async () => {
  const app = await startApp({
    config: { rateLimit: { perClient: 3, perSite: 5 }, sites: { de: { url: "/de" } } },
    tools,
  });
  expect(statuses(await burst(app.client(), 20))).toEqual({ 200: 3, 429: 17 });
  expect(statuses(await burst(app.client(), 3))).toEqual({ 200: 2, 429: 1 });
  expect(statuses(await burst(app.client({ page: "/de" }), 3))).toEqual({ 200: 3 });
});

test("by default a forged X-Forwarded-For or a new User-Agent gains nothing", async () => {
  const app = await startApp({ config: { trustedProxies: 0, rateLimit: { perClient: 2 } }, tools });
  const forged = (at) => ({
    headers: {
      "x-forwarded-for": randomAddress(),
      "x-real-ip": randomAddress(),
      "x-webmcp-socket": randomAddress(),
      "user-agent": `a/${at}`,
    },
  });
  expect(statuses(await burst(app.client(), 6, forged))).toEqual({ 200: 2, 429: 4 });
});

test("behind a proxy, what the client put before the proxy's entry gains nothing", async () => {
  const app = await startApp({ config: { trustedProxies: 2, rateLimit: { perClient: 2 } }, tools });
  const chain = () => ({
    headers: { "x-forwarded-for": `${randomAddress()}, 203.0.113.7, ${randomAddress()}` },
  });
  expect(statuses(await burst(app.client(), 6, chain))).toEqual({ 200: 2, 429: 4 });
});

test("on Vercel, with no setting, a client is the address that the platform reports", async () => {
  vi.stubEnv("VERCEL", "1");
  onTestFinished(() => vi.unstubAllEnvs());
  const app = await startApp({ config: { trustedProxies: 0, rateLimit: { perClient: 2 } }, tools });
  for (const address of ["203.0.113.7", "203.0.113.8"]) {
    const chain = () => ({ headers: { "x-forwarded-for": `${randomAddress()}, ${address}` } });
    expect(statuses(await burst(app.client(), 6, chain))).toEqual({ 200: 2, 429: 4 });
  }
});

test.each([
  [["::ffff:203.0.113.7", "::ffff:203.0.113.8", "203.0.113.7"], 2],
  [["2001:db8:1:2::1", "2001:DB8:1:2:ffff::9", "[2001:db8:1:2::5]:443", "2001:db8:1:3::1"], 2],
  [["203.0.113.7:5000", "203.0.113.7:5001"], 1],
  [["nonsense", "999.1.1.1", "0x7f.1"], 1],
])("%j are %i client(s)", async (addresses, clients) => {
  const app = await startApp({ config: { rateLimit: { perClient: 1 } }, tools });
  const answers = await Promise.all(addresses.map((address) => app.client({ address }).call("ping")));
  expect(statuses(answers)[200]).toBe(clients);
});

test("rate-limited calls are summed into one row, and old counters go", async () => {
  await sql("DELETE FROM webmcp_tool_log");
  await sql("INSERT INTO webmcp_counter VALUES (1, 'production:client:old', 1)");
  const app = await startApp({ config: { rateLimit: { perClient: 1 } }, tools });
  for (const _client of [1, 2, 3]) await burst(app.client(), 11);
  expect(await auditRows("(any)")).toMatchObject([
    { code: "rate_limited", success: false, calls: 30, channel: "page" },
  ]);
  expect(await auditRows("ping")).toHaveLength(3);
  await expect.poll(() => sql("SELECT * FROM webmcp_counter WHERE minute = 1")).toEqual([]);
});
