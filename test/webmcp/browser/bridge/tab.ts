// A tab with the real runtime and bridge, whose socket and clock the test controls.
import { onTestFinished, vi } from "vitest";
import { startBridge } from "@/lib/webmcp/browser/bridge";
import { createRuntime } from "@/lib/webmcp/browser/runtime";

export const GREETING = { type: "server-hello", service: "webmcp-local-relay" };

class FakeSocket extends EventTarget {
  static OPEN = 1;
  readyState = 1;
  sent = [];

  constructor(url) {
    super();
    this.url = url;
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  receive(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }
  invoke(callId, toolName, args = {}) {
    this.receive({ type: "invoke", callId, toolName, args });
  }
  resultOf(callId) {
    const message = this.sent.find((one) => one.type === "result" && one.callId === callId);
    return message && JSON.parse(message.result.content[0].text);
  }
  get toolNames() {
    return this.sent.findLast((one) => one.tools)?.tools.map((tool) => tool.name);
  }
}

export const tool = (name, more) => ({ name, description: name, inputSchema: {}, annotations: {}, ...more });

export function openTab({ tools = [], custom = [], viewerKey, storage = new Map() } = {}) {
  const sockets = [];
  const events = new EventTarget();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const globals = {
    window: {},
    isSecureContext: false,
    location: new URL("https://shop.example/a?token=secret"),
    addEventListener: events.addEventListener.bind(events),
    sessionStorage: {
      getItem: (key) => storage.get(key) ?? null,
      setItem: (key, value) => storage.set(key, value),
      removeItem: (key) => storage.delete(key),
    },
    WebSocket: class extends FakeSocket {
      constructor(url) {
        super(url);
        sockets.push(this);
      }
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);

  const runtime = createRuntime({ enabled: true, prefix: "", tools, pageTools: [], rules: [], words: {} });
  runtime.refresh = async () => undefined;
  for (const one of custom) runtime.custom.set(one.name, one);
  runtime.update({ page: "/a", viewerKey });

  const tab = { runtime, sockets, storage, events };
  tab.bridge = startBridge(runtime, (state) => Object.assign(tab, state));
  tab.connect = () => {
    tab.bridge.connect(9333);
    sockets.at(-1).receive(GREETING);
    return sockets.at(-1);
  };
  onTestFinished(() => {
    tab.bridge.stop();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  return tab;
}
