import { expect, test, vi } from "vitest";
import { RELAY_TIMEOUT_MS } from "@/lib/webmcp/core/relay";
import { openTab, tool } from "./tab";

const JUST_IN_TIME = RELAY_TIMEOUT_MS - 1500;
const pass = vi.advanceTimersByTimeAsync;

/** A tool that takes this long, and gives the number of its run. */
function connectWithSlowTool(milliseconds, more) {
  const signals = [];
  const run = (_input, { signal }) =>
    new Promise((resolve) => setTimeout(resolve, milliseconds, { run: signals.push(signal) }));
  const tab = openTab({ custom: [tool("slow", { run, ...more })] });
  return { tab, socket: tab.connect(), signals };
}

test("a write that outlasts its call goes on, and the agent's retry gets its result", async () => {
  const { socket, signals } = connectWithSlowTool(30_000);
  socket.invoke("1", "slow");
  await pass(JUST_IN_TIME);
  expect(socket.resultOf("1").error.code).toBe("outcome_unknown");
  socket.invoke("2", "slow");
  await pass(JUST_IN_TIME);
  expect(socket.resultOf("2")).toEqual({ run: 1 });
  expect(signals.map((signal) => signal.aborted)).toEqual([false]);

  // The agent has had its answer, so the same call is now a new one.
  socket.invoke("3", "slow");
  await pass(0);
  expect(signals).toHaveLength(2);
});

test.each([
  ["the same input soon after it ended", {}, 50_000, 1],
  ["other input", { other: true }, 0, 2],
  ["the same input much later", {}, 120_000, 2],
])("after an overdue write, a call with %s", async (_case, input, wait, runs) => {
  const { socket, signals } = connectWithSlowTool(30_000);
  socket.invoke("1", "slow");
  await pass(30_000 + wait);
  socket.invoke("2", "slow", input);
  await pass(0);
  expect(signals).toHaveLength(runs);
});

test("two equal writes in good time both run", async () => {
  const { socket } = connectWithSlowTool(100);
  socket.invoke("1", "slow");
  socket.invoke("2", "slow");
  await pass(100);
  expect([socket.resultOf("1"), socket.resultOf("2")]).toEqual([{ run: 1 }, { run: 2 }]);
});

test("a read that takes too long is cancelled", async () => {
  const { socket, signals } = connectWithSlowTool(30_000, { annotations: { readOnlyHint: true } });
  socket.invoke("1", "slow");
  await pass(JUST_IN_TIME);
  expect([socket.resultOf("1").error.code, signals[0].aborted]).toEqual(["timeout", true]);
});

test("disconnecting cancels what is running", async () => {
  const { tab, socket, signals } = connectWithSlowTool(100);
  socket.invoke("1", "slow");
  await pass(0);
  tab.bridge.disconnect();
  expect(signals[0].aborted).toBe(true);
});

test.each([
  ["too_large", "é".repeat(500_000)],
  ["tool_error", { big: 1n }],
])("a result that the relay cannot carry becomes %s", async (code, result) => {
  const tab = openTab({ custom: [tool("odd", { run: async () => result })] });
  const socket = tab.connect();
  socket.invoke("1", "odd");
  await pass(0);
  expect(socket.resultOf("1").error).toEqual({ code, message: expect.stringContaining("The tool ran") });
});
