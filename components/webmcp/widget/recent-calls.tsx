import type { ReactNode } from "react";
import type { BridgeCall } from "@/lib/webmcp/browser/bridge/connection";
import type { Words } from "@/lib/webmcp/core/words";
import styles from "./widget.module.css";

function outcomeOf({ outcome }: BridgeCall, words: Words): string {
  if (!outcome) return words.widgetCallRunning;
  if (outcome === "ok") return words.widgetCallDone;
  return outcome === "declined" ? words.widgetCallDeclined : words.widgetCallFailed;
}

export function RecentCalls({ calls, words }: { calls: readonly BridgeCall[]; words: Words }): ReactNode {
  return (
    <div className={styles.calls}>
      <h3>{words.widgetCalls}</h3>
      {calls.length === 0 && <p className={styles.quiet}>{words.widgetNoCalls}</p>}
      <ol>
        {calls.map((call) => (
          <li key={call.id}>
            <span>{call.name}</span>
            <span title={call.outcome}>{outcomeOf(call, words)}</span>
            <time className={styles.quiet}>{new Date(call.startedAt).toLocaleTimeString()}</time>
          </li>
        ))}
      </ol>
    </div>
  );
}
