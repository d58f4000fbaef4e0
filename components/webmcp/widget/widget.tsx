// Edit this folder to restyle the bridge's widget. Its words are settings.
import { type CSSProperties, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { type Bridge, type BridgeStatus, initialState, startBridge } from "@/lib/webmcp/browser/bridge";
import { defaultWords, type Words } from "@/lib/webmcp/core/words";
import { useRuntime } from "../runtime-context";
import { useRuntimeValue } from "../use-runtime-value";
import { RecentCalls } from "./recent-calls";
import { Setup } from "./setup";
import styles from "./widget.module.css";

/** For each status, the trigger's label and the panel's sentence. */
const WORDS: Record<BridgeStatus, [keyof Words, keyof Words]> = {
  idle: ["widgetTrigger", "widgetIdle"],
  connecting: ["widgetTrigger", "widgetConnecting"],
  connected: ["widgetTriggerConnected", "widgetConnected"],
  missing: ["widgetTriggerEnded", "widgetMissing"],
  blocked: ["widgetTriggerEnded", "widgetBlocked"],
  rejected: ["widgetTriggerEnded", "widgetRejected"],
  lost: ["widgetTriggerEnded", "widgetLost"],
  signedOut: ["widgetTriggerEnded", "widgetSignedOut"],
};

function Widget({ style, startsOpen }: { style: CSSProperties; startsOpen: boolean }): ReactNode {
  const runtime = useRuntime();
  const words = { ...defaultWords, ...useRuntimeValue(runtime, () => runtime.manifest.words, {}) };
  const [state, setState] = useState(initialState);
  const [port, setPort] = useState(String(state.port));
  const bridge = useRef<Bridge>(undefined);
  const trigger = useRef<HTMLButtonElement>(null);
  const id = useId();

  useEffect(() => {
    bridge.current = startBridge(runtime, setState);
    return bridge.current.stop;
  }, [runtime]);

  // This button takes the place of the one that was pressed, and the panel gives the focus back to it.
  useEffect(() => {
    if (!startsOpen || document.getElementById(id)?.matches(":popover-open")) return;
    trigger.current?.focus();
    trigger.current?.click();
  }, [startsOpen, id]);

  const { status, calls } = state;
  const isActive = status === "connecting" || status === "connected";
  const [label, sentence] = WORDS[status];

  return (
    <>
      <button
        ref={trigger}
        type="button"
        style={style}
        className={styles.trigger}
        data-status={status}
        popoverTarget={id}
        aria-live="polite"
      >
        {words[label]}
      </button>
      <div id={id} popover="auto" role="dialog" aria-labelledby={`${id}-title`} className={styles.panel}>
        <div className={styles.row}>
          <h2 id={`${id}-title`}>{words.widgetTitle}</h2>
          <button type="button" className={styles.close} popoverTarget={id} aria-label={words.widgetClose}>
            ×
          </button>
        </div>
        <p className={styles.quiet}>{words.widgetIntro}</p>
        {status !== "connected" && <Setup port={Number(port) || state.port} words={words} />}
        <p role="status" className={styles.status} data-status={status}>
          {words[sentence]}
        </p>
        <form
          className={styles.row}
          onSubmit={(event) => {
            event.preventDefault();
            if (isActive) bridge.current?.disconnect();
            else bridge.current?.connect(Number(port));
          }}
        >
          <label>
            {words.widgetPort}
            <input
              type="number"
              required
              min={1024}
              max={65_535}
              value={port}
              readOnly={isActive}
              onChange={(event) => setPort(event.target.value)}
            />
          </label>
          <button type="submit" className={isActive ? undefined : styles.primary}>
            {isActive ? words.widgetDisconnect : words.widgetConnect}
          </button>
        </form>
        {(status === "connected" || calls.length > 0) && <RecentCalls calls={calls} words={words} />}
      </div>
    </>
  );
}

/** Without a click, the widget is taking up a connection after a page load, and stays closed. */
export function renderWidget(style: CSSProperties, click: unknown): ReactNode {
  return <Widget style={style} startsOpen={Boolean(click)} />;
}
