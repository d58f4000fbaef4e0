import { RELAY_PROTOCOL } from "../../core/relay";
import { isLoopbackDenied } from "./blocked";
import { type RelayMessage, readMessage } from "./messages";

/** Why a connection ended without being asked to. */
export type Ending = "missing" | "blocked" | "rejected" | "lost";

export interface SocketHandlers {
  onMessage(message: RelayMessage, send: (text: string) => void): void;
  onEnd(ending: Ending): void;
}

/** Long enough for the visitor to answer the browser's question about access to this computer. */
const OPEN_MS = 60_000;
const GREETING_MS = 5000;
const POLICY_VIOLATION = 1008;

/** Opens a socket to this computer, until the signal fires. Nothing is passed on before a relay has greeted. */
export function openSocket(port: number, { onMessage, onEnd }: SocketHandlers, signal: AbortSignal): void {
  const url = `ws://127.0.0.1:${port}`;
  const end = (ending: Ending): unknown => signal.aborted || onEnd(ending);
  let socket: WebSocket;
  try {
    socket = new WebSocket(url, RELAY_PROTOCOL);
  } catch {
    // Some browsers refuse a plain socket from an HTTPS page.
    end("blocked");
    return;
  }

  let isGreeted = false;
  let timer = setTimeout(end, OPEN_MS, "missing");
  const listening = { signal };
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    socket.close();
  });
  addEventListener(
    "securitypolicyviolation",
    ({ blockedURI, disposition }) =>
      disposition === "enforce" && blockedURI.startsWith(url) && end("blocked"),
    listening,
  );
  socket.onopen = () => {
    clearTimeout(timer);
    timer = setTimeout(end, GREETING_MS, "missing");
  };
  socket.onmessage = ({ data }) => {
    const message = readMessage(data);
    if (!message || signal.aborted) return;
    // The greeting counts once, and must come first.
    if (isGreeted === (message.type === "server-hello")) return;
    isGreeted = true;
    clearTimeout(timer);
    onMessage(message, (text) => socket.readyState === WebSocket.OPEN && socket.send(text));
  };
  socket.onclose = async ({ code }) => {
    if (isGreeted) end(code === POLICY_VIOLATION ? "rejected" : "lost");
    else end((await isLoopbackDenied()) ? "blocked" : "missing");
  };
}
