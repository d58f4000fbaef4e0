import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { GREETING, openTab, tool } from "./tab";

describe("the socket", () => {
  test("opens only on request, to loopback, and says nothing until a relay has greeted", async () => {
    const run = vi.fn(async () => 1);
    const tab = openTab({ custom: [tool("one", { run })] });
    expect(tab.sockets).toEqual([]);
    tab.bridge.connect(9400);
    const [socket] = tab.sockets;
    expect(socket.url).toBe("ws://127.0.0.1:9400");
    socket.onopen();
    socket.receive({ type: "server-hello", service: "another" });
    socket.receive({ type: "ping" });
    socket.invoke("1", "one");
    await vi.runAllTimersAsync();
    expect([socket.sent, run.mock.calls, tab.status, socket.readyState]).toEqual([[], [], "missing", 3]);
  });

  test.each(['{"port":"80@example.com"}', '{"port":80}', "null", "{"])("ignores %s in storage", (stored) => {
    const tab = openTab({ storage: new Map([["webmcpBridge", stored]]) });
    expect([tab.sockets, tab.status, tab.storage.size]).toEqual([[], "idle", 0]);
  });

  test("gives the relay no query, and answers its pings", () => {
    const socket = openTab().connect();
    socket.receive({ type: "ping" });
    expect(socket.sent).toMatchObject([
      { type: "hello", origin: "https://shop.example", url: "https://shop.example/a" },
      { type: "tools/list" },
      { type: "pong" },
    ]);
  });

  test("counts as blocked when the browser throws, or has denied access to this computer", async () => {
    const tab = openTab();
    vi.stubGlobal("navigator", { permissions: { query: async () => ({ state: "denied" }) } });
    tab.bridge.connect(9333);
    await tab.sockets[0].onclose({ code: 1006 });
    expect(tab.status).toBe("blocked");
    tab.bridge.disconnect();
    vi.stubGlobal("WebSocket", undefined);
    tab.bridge.connect(9333);
    expect(tab.status).toBe("blocked");
  });

  test("closes for the back/forward cache, and opens again only if the visitor still wants it", () => {
    const tab = openTab();
    const leaveAndReturn = () => {
      tab.events.dispatchEvent(new Event("pagehide"));
      tab.events.dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));
      return tab.sockets.map((socket) => socket.readyState);
    };
    tab.connect();
    expect(leaveAndReturn()).toEqual([3, 1]);
    tab.storage.clear();
    expect(leaveAndReturn()).toEqual([3, 3]);
    expect(tab.status).toBe("idle");
  });

  test("no message throws, and each call with an id gets one answer", async () => {
    const tab = openTab({ custom: [tool("one", { run: async (input) => input })] });
    const odd = (...likely) => fc.oneof(fc.constantFrom(...likely), fc.jsonValue());
    const shaped = fc.record(
      {
        type: fc.oneof(fc.constant("invoke"), odd("ping", "reload", "server-hello", "__proto__")),
        service: odd(GREETING.service),
        callId: odd("a", "b", ""),
        toolName: odd("one", "constructor", "../x"),
        args: fc.jsonValue(),
      },
      { requiredKeys: [] },
    );
    const deep = `{"type":"invoke","callId":"a","toolName":"one","args":${"[".repeat(1e5)}${"]".repeat(1e5)}}`;
    const frame = fc.oneof(
      { weight: 6, arbitrary: shaped.map((message) => ({ message, data: JSON.stringify(message) })) },
      { weight: 1, arbitrary: fc.record({ data: fc.oneof(fc.json(), fc.string(), fc.anything()) }) },
    );
    await fc.assert(
      fc.asyncProperty(fc.array(frame), async (frames) => {
        const socket = tab.connect();
        for (const { data } of frames) socket.onmessage({ data });
        await vi.runAllTimersAsync();
        const asked = frames.map(({ message }) => message).filter((message) => message?.type === "invoke");
        const ids = (messages) => messages.map((one) => one.callId).filter((id) => typeof id === "string");
        expect(ids(socket.sent).sort()).toEqual(ids(asked).sort());
        expect(tab.status).toBe("connected");
      }),
      { seed: 1, numRuns: 300, examples: [[[{ message: { type: "invoke", callId: "a" }, data: deep }]]] },
    );
  });
});

describe("the viewer", () => {
  test.each([
    [undefined, "ann", "connected"],
    [undefined, null, "connected"],
    ["ann", "ann", "connected"],
    ["ann", null, "signedOut"],
    ["ann", "", "signedOut"],
    ["ann", "bob", "signedOut"],
  ])("a change from %s to %s leaves it %s", (viewerKey, next, status) => {
    const tab = openTab({ viewerKey });
    const socket = tab.connect();
    tab.runtime.custom.set("next", tool("next"));
    tab.runtime.update({ viewerKey: next });
    const stays = status === "connected";
    expect([tab.status, socket.toolNames, tab.storage.size > 0]).toEqual([
      status,
      stays ? ["next"] : [],
      stays,
    ]);
  });

  test.each([
    ["ann", 1, "connecting"],
    ["bob", 0, "signedOut"],
    [undefined, 0, "signedOut"],
  ])("after a page load, ann's connection waits, and %s opens %i sockets", (viewerKey, count, status) => {
    const before = openTab();
    before.connect();
    before.runtime.update({ viewerKey: "ann" });
    before.bridge.stop();

    const tab = openTab({ storage: before.storage });
    expect(tab.sockets).toEqual([]);
    tab.runtime.update({ viewerKey });
    vi.advanceTimersByTime(10_000);
    expect([tab.sockets.length, tab.status]).toEqual([count, status]);
  });
});

test("a page's tool never takes another's name on the bridge", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const run = vi.fn(async () => 1);
  const custom = ["a_b", "c.d", "c-d", "webmcp-call-tool"].map((name) => tool(name, { run }));
  const tab = openTab({ tools: [tool("a-b")], custom });
  const socket = tab.connect();
  expect(socket.toolNames).toEqual(["a-b", "c.d"]);
  socket.invoke("1", "a_b");
  await vi.runAllTimersAsync();
  expect([socket.resultOf("1").error.code, run.mock.calls]).toEqual(["tool_not_found", []]);
  expect(warn.mock.calls).toHaveLength(3);
  expect(warn.mock.calls[0][0]).toContain('"a_b" is not on the bridge, where "a-b" has its name');

  tab.runtime.custom.delete("c.d");
  tab.runtime.sync();
  expect(socket.toolNames).toEqual(["a-b", "c-d"]);
});
