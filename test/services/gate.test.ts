import { ResponseCookies } from "next/dist/compiled/@edge-runtime/cookies";
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { getPool } from "@/lib/db/pool";
import { defineForm, toolError } from "@/lib/webmcp";
import { startApp } from "@/test/support/app";
import { expectErrors } from "@/test/support/console";
import { enterFreshMinute, statuses, times, tool } from "@/test/support/gate";
import { startPostgres } from "@/test/support/postgres";

vi.mock("next/headers", () => ({
  headers: async () => new Headers(),
  cookies: async () => new ResponseCookies(new Headers()),
}));

let runs = 0;
const form = defineForm({
  name: "hello",
  description: "Says hello.",
  input: z.object({}),
  submit: () => "sent",
});
const tools = {
  "a.ts": [
    form,
    tool("read"),
    tool("write", { annotations: {}, execute: () => ++runs }),
    tool("order", {
      annotations: {},
      confirm: () => (runs ? toolError("Empty.") : "Order?"),
      execute: () => ++runs,
    }),
  ],
};
const postgres = await startPostgres();
process.env.DATABASE_URL = postgres.url;

afterAll(async () => {
  await getPool().end();
  await postgres.stop();
});
beforeEach(enterFreshMinute);

test("twenty duplicates of a confirmed write on two instances run it once, and all learn its result", async () => {
  const apps = [await startApp({ tools }), await startApp({ tools })];
  for (let round = 0; round < 10; round += 1) {
    runs = 0;
    const client = apps[0].client();
    const { token } = (await client.call("order")).body.error;
    const headers = { "idempotency-key": "k", "x-webmcp-confirm": token };
    const answers = await times(20, (at) => client.call("order", {}, { on: apps[at % 2], headers }));
    expect(runs).toBe(1);
    for (const { body } of answers) expect(body.error?.reason ?? body).toBeOneOf([1, "running"]);
    expect((await client.call("order", {}, { on: apps[1], headers })).body).toBe(1);
  }
});

test.each([
  ["stopped", () => postgres.halt(), () => postgres.start()],
  ["frozen", () => postgres.freeze(), () => postgres.thaw()],
])(
  "with Postgres %s, reads go on under a limit and are logged, writes wait, and all recovers",
  async (_state, fail, mend) => {
    expectErrors(/Postgres is unavailable|\[db\]/);
    const lines = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => lines.mockRestore());
    const app = await startApp({ config: { rateLimit: { perClient: 5 } }, tools });
    const action = (await import("@/lib/webmcp/server/channels/form")).formAction(form);
    const client = app.client();
    await client.call("read");
    runs = 0;

    await fail();
    expect(statuses(await times(10, () => client.call("read")))).toEqual({ 200: 4, 429: 6 });
    const rows = lines.mock.calls.map(([line]) => JSON.parse(line));
    expect(rows.filter((row) => row.tool === "read" && row.success)).toHaveLength(4);
    for (const headers of [{}, { "idempotency-key": "k" }]) {
      expect(await app.client().call("write", {}, { headers })).toMatchObject({
        status: 503,
        body: { error: { code: "unavailable" } },
      });
    }
    expect(runs).toBe(0);
    expect((await action(null, new FormData())).result).toBe("sent");

    await mend();
    await expect.poll(async () => (await app.client().call("write")).status).toBe(200);
  },
);
