import { expect, test, vi } from "vitest";
import { z } from "zod";
import { safeExecute, toolError } from "@/lib/webmcp";
import { startApp } from "@/test/support/app";
import { expectErrors } from "@/test/support/console";
import { auditRows, latch, tool } from "@/test/support/gate";

const leak = () => {
  throw new Error("password=hunter2");
};
const untilAborted = (signal) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
const started = latch();

const tools = {
  "a.ts": [
    tool("echo", { input: z.object({ text: z.string().max(5).default("hi") }) }),
    tool("nothing", { execute() {} }),
    tool("off"),
    tool("shop-only", { pages: ["/shop"] }),
    tool("members", { access: ["members"], execute: (_input, { viewer }) => viewer.id }),
    tool("tracked", { consent: "marketing" }),
    tool("sold-out", { execute: () => toolError("Sold out.", { code: "sold_out", restock: "May" }) }),
    tool("throws-failure", { execute: () => Promise.reject(toolError("No.")) }),
    tool("throws", { execute: leak }),
    tool("throws-safely", { execute: () => safeExecute(leak) }),
    tool("not-json", { execute: () => ({ hunter2: 1n }) }),
    tool("slow", { timeoutSeconds: 0.05, execute: (_input, { signal }) => untilAborted(signal) }),
    tool("waits", {
      annotations: {},
      execute: (_input, { signal }) => {
        started.open();
        return untilAborted(signal);
      },
    }),
  ],
};

const config = {
  tools: { off: { enabled: false } },
  pages: { "/checkout": { tools: { echo: { enabled: false } } } },
};
const app = await startApp({ config, tools });

test("success is the bare result", async () => {
  expect(await app.client().call("echo", {})).toMatchObject({ status: 200, body: { text: "hi" } });
  expect(await app.client().call("nothing")).toMatchObject({ status: 200, body: null });
});

test("unknown, off, off on this page, for other pages and not for this viewer all look alike", async () => {
  const answers = await Promise.all([
    app.client().call("unknown"),
    app.client().call("constructor"),
    app.client().call("get-page-meta"),
    app.client().call("off"),
    app.client({ page: "/checkout/pay" }).call("echo"),
    app.client().call("shop-only"),
    app.client().call("members"),
    app.client({ viewer: { id: "1", groups: ["other"] } }).call("members", { bad: "input" }),
  ]);
  expect(answers[0]).toMatchObject({
    status: 404,
    body: { isError: true, error: { code: "tool_not_found" } },
  });
  for (const { status, body } of answers)
    expect({ status, body }).toEqual({ status: 404, body: answers[0].body });
});

test("a viewer with access is offered the tool, and it runs as them", async () => {
  const client = app.client({ viewer: { id: "ada", groups: ["members"] } });
  expect((await client.grant()).body.tools.map(({ name }) => name)).toContain("members");
  expect((await client.call("members")).body).toBe("ada");
});

test("the consent header must carry the tool's category", async () => {
  const statusWith = async (consent) =>
    (await app.client().call("tracked", {}, { headers: { "x-webmcp-consent": consent } })).status;
  expect(await Promise.all([undefined, "functional", "market", "marketing"].map(statusWith))).toEqual([
    403, 403, 403, 200,
  ]);
});

test("invalid input is answered with paths and rules", async () => {
  const { status, body } = await app.client().call("echo", { text: "too long", hunter2: 1 });
  expect(status).toBe(400);
  expect(body.error.issues).toEqual([
    { path: "text", rule: "maxLength" },
    { path: "", rule: "additionalProperties" },
  ]);
});

test("a toolError reaches the agent, returned or thrown", async () => {
  const error = { code: "sold_out", message: "Sold out.", restock: "May" };
  expect(await app.client().call("sold-out")).toMatchObject({ status: 422, body: { isError: true, error } });
  expect((await app.client().call("throws-failure")).status).toBe(422);
});

test.each(["throws", "throws-safely", "not-json"])(
  "%s is masked, with an id that is in the server's log",
  async (name) => {
    const logged = expectErrors(/hunter2|BigInt/);
    const { status, body } = await app.client().call(name);
    expect([status, body.error.code]).toEqual([500, "internal_error"]);
    expect(JSON.stringify(body)).not.toContain("hunter2");
    expect(logged).toEqual([expect.stringContaining(body.error.id)]);
  },
);

test("a handler that is out of time is aborted", async () => {
  const logged = expectErrors("did not finish");
  const { status, body } = await app.client().call("slow");
  expect([status, body.error.code]).toEqual([504, "timeout"]);
  expect(logged[0]).toContain(body.error.id);
  expect(await auditRows("slow")).toMatchObject([{ success: false, code: "timeout" }]);
});

test("a refinement that never ends is out of time too", async () => {
  // The jump of the clock may also cut short a statement that runs in the background.
  expectErrors(/Reading the input|Postgres is unavailable/);
  const asked = latch();
  const never = () => new Promise(() => asked.open());
  const stuck = await startApp({ tools: { "a.ts": tool("stuck", { input: z.object({}).refine(never) }) } });
  const client = stuck.client();
  await client.grant();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const answer = client.call("stuck");
  await asked.opened;
  vi.advanceTimersByTime(10_000).useRealTimers();
  expect((await answer).status).toBe(504);
});

test("a cancel fires the handler's signal, and the log shows it", async () => {
  const controller = new AbortController();
  const client = app.client();
  const headers = { "idempotency-key": "k" };
  const answer = client.call("waits", {}, { signal: controller.signal, headers });
  await started.opened;
  controller.abort();
  await answer;
  expect(await auditRows("waits")).toMatchObject([{ success: false, code: "cancelled" }]);
  expect((await client.call("waits", {}, { headers })).body.error.code).toBe("outcome_unknown");
});

test("when getViewer throws the answer is 503, never anonymous", async () => {
  expectErrors("getViewer failed");
  let isBroken = false;
  const fragile = await startApp({ tools, getViewer: async () => (isBroken ? leak() : null) });
  const client = fragile.client();
  await client.grant();
  isBroken = true;
  expect(await client.call("echo")).toMatchObject({ status: 503, body: { error: { code: "unavailable" } } });
  expect((await client.grant()).status).toBe(503);
});
