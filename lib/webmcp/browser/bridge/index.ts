import { RELAY_PORT } from "../../core/relay";
import type { Runtime } from "../types";
import { type BridgeCall, connectToRelay } from "./connection";
import { isPort, type Remembered, recall, remember } from "./memory";
import type { Ending } from "./socket";

export type BridgeStatus = "idle" | "connecting" | "connected" | "signedOut" | Ending;

export interface BridgeState {
  status: BridgeStatus;
  port: number;
  /** The newest first. */
  calls: readonly BridgeCall[];
}

export interface Bridge {
  connect(port: number): void;
  disconnect(): void;
  /** Lets go of the socket but not of the visitor's wish, for when the provider unmounts. */
  stop(): void;
}

const RECENT_CALLS = 20;
/** After a page load, a site may have to ask its server who is signed in. */
const VIEWER_MS = 10_000;

export const initialState = (): BridgeState => ({
  status: "idle",
  port: recall()?.port ?? RELAY_PORT,
  calls: [],
});

/** The tab's link to a desktop agent. It opens a socket only if the visitor has asked for one in this tab. */
export function startBridge(runtime: Runtime, onChange: (state: BridgeState) => void): Bridge {
  const lifetime = new AbortController();
  let connection = new AbortController();
  let state = initialState();

  function set(change: Partial<BridgeState>): void {
    state = { ...state, ...change };
    if (!lifetime.signal.aborted) onChange(state);
  }

  function end(status: BridgeStatus): void {
    connection.abort();
    remember(undefined);
    set({ status });
  }

  function onCall(call: BridgeCall): void {
    const calls = call.outcome
      ? state.calls.map((known) => (known.id === call.id ? call : known))
      : [call, ...state.calls.filter(({ id }) => id !== call.id)];
    set({ calls: calls.slice(0, RECENT_CALLS) });
  }

  /** Connects once the viewer who asked is there, and disconnects when that viewer no longer is. */
  function open({ port, viewerKey }: Remembered): void {
    connection.abort();
    connection = new AbortController();
    const { signal } = connection;
    const timer = setTimeout(end, VIEWER_MS, "signedOut");
    let isOpen = false;
    let owner = viewerKey;

    function followViewer(): void {
      const viewer = runtime.viewerKey || undefined;
      if (owner && viewer !== owner) {
        if (isOpen || viewer) end("signedOut");
        return;
      }
      owner = viewer;
      remember({ port, viewerKey: owner });
      if (isOpen) return;
      isOpen = true;
      clearTimeout(timer);
      const onConnected = (): void => set({ status: "connected" });
      connectToRelay(runtime, port, { onConnected, onCall, onEnd: end }, signal);
    }

    // Added before the connection's own listener, so the next viewer's tools are never announced.
    runtime.listeners.add(followViewer);
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      runtime.listeners.delete(followViewer);
    });
    set({ status: "connecting", port });
    followViewer();
  }

  function resume(): void {
    const remembered = recall();
    if (remembered) open(remembered);
    else end("idle");
  }

  // A page in the back/forward cache cannot answer, and the visitor may disconnect while it is there.
  addEventListener("pagehide", () => connection.abort(), { signal: lifetime.signal });
  addEventListener("pageshow", ({ persisted }) => persisted && resume(), { signal: lifetime.signal });
  resume();

  return {
    connect(port) {
      if (!isPort(port)) throw new RangeError(`The relay's port must be 1024 to 65535, not ${port}.`);
      open({ port });
    },
    disconnect: () => end("idle"),
    stop() {
      lifetime.abort();
      connection.abort();
    },
  };
}
