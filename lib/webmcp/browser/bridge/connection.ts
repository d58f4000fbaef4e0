import { isFailure, safeExecute } from "../../core/failure";
import type { Runtime } from "../types";
import { answerCalls } from "./calls";
import type { Invocation } from "./messages";
import { resultMessage } from "./result";
import { type Ending, openSocket } from "./socket";
import { bridgeTools, describeForRelay } from "./tools";

export interface BridgeCall {
  id: string;
  name: string;
  startedAt: number;
  /** Absent while it runs. Else "ok", or the failure's code. */
  outcome?: string;
}

export interface ConnectionHandlers {
  onConnected(): void;
  /** Told of a call when it starts, and again when it ends. */
  onCall(call: BridgeCall): void;
  onEnd(ending: Ending): void;
}

type Send = (text: string) => void;

/** The relay copies the title into every tool's description, and a query may hold a secret. */
function hello(tabId: string): string {
  const { origin, host, pathname } = location;
  return JSON.stringify({ type: "hello", tabId, origin, url: origin + pathname, title: host });
}

/** Tells the relay of the page and its tools, now and whenever either changes. */
function announce(runtime: Runtime, send: Send, signal: AbortSignal): void {
  const tabId = Math.random().toString(36).slice(2, 6);
  const warned = new Set<string>();
  let page: string | undefined;
  let listed: string | undefined;

  function update(): void {
    if (page !== runtime.page) send(hello(tabId));
    page = runtime.page;
    const { offered, clashes } = bridgeTools(runtime.tools);
    const tools = offered.map(describeForRelay);
    const list = JSON.stringify(tools);
    if (list !== listed) send(JSON.stringify({ type: listed ? "tools/changed" : "tools/list", tools }));
    listed = list;
    for (const [name, holder] of clashes) {
      const line = `[webmcp] "${name}" is not on the bridge, where "${holder}" has its name. Rename it.`;
      if (!warned.has(line)) console.warn(line);
      warned.add(line);
    }
  }

  runtime.listeners.add(update);
  signal.addEventListener("abort", () => runtime.listeners.delete(update));
  update();
}

/** Serves the page's tools to the relay on a port of this computer, until the signal fires. */
export function connectToRelay(
  runtime: Runtime,
  port: number,
  { onConnected, onCall, onEnd }: ConnectionHandlers,
  signal: AbortSignal,
): void {
  const answer = answerCalls(runtime, signal);

  async function serve(invocation: Invocation, send: Send): Promise<void> {
    const call = { id: invocation.callId, name: invocation.name, startedAt: Date.now() };
    onCall(call);
    const result = await safeExecute(() => answer(invocation));
    send(resultMessage(call.id, result));
    onCall({ ...call, outcome: isFailure(result) ? result.error.code : "ok" });
  }

  openSocket(
    port,
    {
      onEnd,
      onMessage(message, send) {
        if (message.type === "invoke") serve(message, send);
        else if (message.type === "ping") send(JSON.stringify({ type: "pong" }));
        else {
          announce(runtime, send, signal);
          onConnected();
        }
      },
    },
    signal,
  );
}
