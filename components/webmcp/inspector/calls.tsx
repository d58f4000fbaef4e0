import type { ReactNode } from "react";
import { isFailure } from "@/lib/webmcp/core/failure";
import styles from "./inspector.module.css";
import { JsonBlock, toJson } from "./json-block";
import type { InspectedCall } from "./use-calls";

/** A call's outcome, the size of its result as an agent gets it, and its time. */
export function Outcome({ call: { end } }: { call: InspectedCall }): ReactNode {
  if (!end) return <span className={styles.quiet}>Running…</span>;
  const code = isFailure(end.result) ? end.result.error.code : undefined;
  return (
    <span className={styles.quiet}>
      <span className={code ? styles.bad : styles.good}>{code ?? "ok"}</span>
      {` · ${toJson(end.result).length.toLocaleString("en")} characters · ${Math.round(end.milliseconds)} ms`}
    </span>
  );
}

export function Calls({ calls }: { calls: InspectedCall[] }): ReactNode {
  if (calls.length === 0) {
    return (
      <p className={styles.quiet}>No calls yet. Yours show here, and so do an agent's and the page's own.</p>
    );
  }
  return (
    <ul aria-label="Calls">
      {calls.map((call) => (
        <li key={call.id}>
          <details>
            <summary>
              <code>{call.name}</code> <Outcome call={call} />
            </summary>
            <div className={styles.body}>
              <h3>Input, on the {call.channel} channel</h3>
              <JsonBlock label="Input" value={call.input} />
              {call.end && <h3>Result</h3>}
              {call.end && <JsonBlock label="Result" value={call.end.result} />}
            </div>
          </details>
        </li>
      ))}
    </ul>
  );
}
