import { beforeEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { toolError } from "@/lib/webmcp";
import { startApp } from "@/test/support/app";
import { expectErrors } from "@/test/support/console";
import { auditRows, enterFreshMinute, latch, sql, tool } from "@/test/support/gate";

let runs = 0;
let bags = 0;
let hold = latch();
const input = z.object({ a: z.number().optional(), b: z.number().optional() });
const write = (name, more) => tool(name, { annotations: {}, input, execute: () => ++runs, ...more });
const held = async () => {
  runs += 1;
  return hold.opened;
};
const order = {
  confirm: () => (bags ? `Order ${bags} bags` : toolError("The cart is empty.")),
  execute(_input, { summary }) {
    bags = 0;
    return { run: ++runs, summary };
  },
};
const tools = {
  "a.ts": [
    write("add"),
    write("other"),
    write("held", { execute: held }),
    write("late", { timeoutSeconds: 0.05, execute: held }),
    write("order", order),
    write("order-too", order),
  ],
};

const app = await startApp({ tools });
beforeEach(() => {
  [runs, bags, hold] = [0, 2, latch()];
});

const key = (value, more) => ({ headers: { "idempotency-key": value, ...more } });

describe("an idempotency key", () => {
  test("gives a repeat the first result, whatever the order of its fields", async () => {
    const client = app.client();
    expect((await client.call("add", { a: 1, b: 2 }, key("k"))).body).toBe(1);
    expect((await client.call("add", { b: 2, a: 1 }, key("k"))).body).toBe(1);
    expect((await client.call("add", { a: 1, b: 2 }, key("l"))).body).toBe(2);
    expect((await client.call("add", { a: 1, b: 2 })).body).toBe(3);
  });

  test("cannot be used for other input or another tool", async () => {
    const client = app.client();
    await client.call("add", { a: 1 }, key("k"));
    const conflict = { status: 409, body: { error: { code: "conflict", reason: "other_input" } } };
    expect(await client.call("add", { a: 2 }, key("k"))).toMatchObject(conflict);
    expect(await client.call("other", { a: 1 }, key("k"))).toMatchObject(conflict);
    expect(runs).toBe(1);
  });

  test("belongs to one visitor and viewer", async () => {
    const client = app.client();
    await client.call("add", {}, key("k"));
    expect((await app.client().call("add", {}, key("k"))).body).toBe(2);
    const signedIn = app.client({ cookie: client.cookie, viewer: { id: "ada", groups: [] } });
    expect((await signedIn.call("add", {}, key("k"))).body).toBe(3);
  });

  test("is a conflict while it runs, and unknown once its instance is overdue", async () => {
    const client = app.client();
    const first = client.call("held", {}, key("k"));
    await expect.poll(() => runs).toBe(1);
    expect((await client.call("held", {}, key("k"))).body.error).toMatchObject({
      code: "conflict",
      reason: "running",
    });
    await sql("UPDATE webmcp_write SET deadline = now() - interval '1 second' WHERE status IS NULL");
    expect(await client.call("held", {}, key("k"))).toMatchObject({
      status: 409,
      body: { error: { code: "outcome_unknown" } },
    });
    hold.open("done");
    await first;
    expect(runs).toBe(1);
  });

  test("after a timeout, the real outcome is stored and logged", async () => {
    expectErrors("did not finish");
    const client = app.client();
    expect((await client.call("late", {}, key("k"))).status).toBe(504);
    hold.open("done");
    await expect.poll(() => auditRows("late")).toMatchObject([{ success: true, code: "timeout" }]);
    await expect.poll(async () => (await client.call("late", {}, key("k"))).body).toBe("done");
    expect(runs).toBe(1);
  });

  test("after a cancel that the handler outlives, too", async () => {
    const [client, controller] = [app.client(), new AbortController()];
    const first = client.call("held", {}, { ...key("k"), signal: controller.signal });
    await expect.poll(() => runs).toBe(1);
    controller.abort();
    hold.open("done");
    await first;
    expect((await auditRows("held")).at(-1)).toMatchObject({ success: true, code: "cancelled" });
    expect((await client.call("held", {}, key("k"))).body).toBe("done");
  });

  test("expires within a day", async () => {
    const client = app.client();
    await client.call("add", {}, key("k"));
    await sql("UPDATE webmcp_write SET deadline = deadline - interval '24 hours'");
    expect((await client.call("add", {}, key("k"))).body).toBe(2);
  });
});

describe("confirmation", () => {
  const tokenFor = async (client) => (await client.call("order", {}, key("k"))).body.error.token;
  const confirmed = (token, value = "k") => key(value, { "x-webmcp-confirm": token });

  test("asks first, runs once agreed, and replays though the token is spent and the cart empty", async () => {
    const client = app.client();
    const offered = (await client.grant()).body.tools.find(({ name }) => name === "order");
    expect(offered.annotations.consequentialHint).toBe(true);
    const asked = await client.call("order", {}, key("k"));
    expect(asked).toMatchObject({
      status: 428,
      body: { error: { code: "confirmation_required", summary: "Order 2 bags" } },
    });
    expect(runs).toBe(0);
    for (const _repeat of [1, 2]) {
      expect((await client.call("order", {}, confirmed(asked.body.error.token))).body).toEqual({
        run: 1,
        summary: "Order 2 bags",
      });
    }
  });

  test("a token works once", async () => {
    const client = app.client();
    const token = await tokenFor(client);
    await client.call("order", {}, confirmed(token));
    bags = 2;
    expect((await client.call("order", {}, confirmed(token, "new"))).status).toBe(428);
    expect((await client.call("order", {}, { headers: { "x-webmcp-confirm": token } })).status).toBe(428);
    expect(runs).toBe(1);
  });

  test("a token is bound to visitor, viewer, tool, input, summary and time", async () => {
    enterFreshMinute();
    const client = app.client();
    const options = confirmed(await tokenFor(client));
    const signedIn = app.client({ cookie: client.cookie, viewer: { id: "ada", groups: [] } });
    expect((await app.client().call("order", {}, options)).status).toBe(428);
    expect((await signedIn.call("order", {}, options)).status).toBe(428);
    expect((await client.call("order-too", {}, options)).status).toBe(428);
    expect((await client.call("order", { a: 1 }, options)).status).toBe(428);
    bags = 3;
    expect((await client.call("order", {}, options)).body.error.summary).toBe("Order 3 bags");
    bags = 2;
    vi.setSystemTime(Date.now() + 6 * 60_000);
    expect((await client.call("order", {}, options)).status).toBe(428);
    expect(runs).toBe(0);
  });

  test("confirm may refuse", async () => {
    bags = 0;
    expect(await app.client().call("order", {}, key("k"))).toMatchObject({
      status: 422,
      body: { error: { message: "The cart is empty." } },
    });
  });
});
