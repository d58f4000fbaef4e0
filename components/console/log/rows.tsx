import { type ReactNode, useState } from "react";
import { ANY_TOOL } from "@/lib/webmcp/core/names";
import type { LogRow } from "@/lib/webmcp/server/console/log";
import { useLog } from "../api";
import { formatCount, formatDuration, formatTime } from "../format";
import { Loaded, Table } from "../parts";
import parts from "../parts.module.css";
import styles from "./log.module.css";
import { Pick } from "./pick";
import type { Narrow } from "./use-filter";

const COLUMNS = ["Time (UTC)", "Tool", "Site", "Channel", "Outcome", "Duration", "Client", "User agent"];

function Outcome({ success, code, calls }: LogRow): ReactNode {
  if (success && !code) return <span className={parts.good}>ok</span>;
  // The tool did its work, and the caller never heard.
  if (success) return <span className={parts.warn}>ok, but {code}</span>;
  return (
    <span className={parts.bad}>
      {code ?? "error"}
      {calls > 1 && ` × ${formatCount(calls)}`}
    </span>
  );
}

function Row({ row, narrow }: { row: LogRow; narrow: Narrow }): ReactNode {
  return (
    <tr>
      <td className={parts.quiet}>{formatTime(row.created_at)}</td>
      <td>
        <Pick field="tool" value={row.tool} narrow={narrow} />
      </td>
      <td>{row.site}</td>
      <td>{row.channel}</td>
      <td>
        <Outcome {...row} />
      </td>
      <td className={parts.number}>{formatDuration(row.tool === ANY_TOOL ? null : row.duration_ms)}</td>
      <td>
        {row.client_hash && (
          <Pick field="client" value={row.client_hash} narrow={narrow}>
            <code>{row.client_hash.slice(0, 8)}</code>
          </Pick>
        )}
      </td>
      <td className={styles.agent} title={row.user_agent}>
        {row.user_agent}
      </td>
    </tr>
  );
}

interface RowsProps {
  query: string;
  narrow: Narrow;
  /** Shown when no row matches. */
  empty: ReactNode;
}

export function Rows({ query, narrow, empty }: RowsProps): ReactNode {
  const [trail, setTrail] = useState<{ query: string; cursors: string[] }>();
  if (trail && trail.query !== query) setTrail(undefined);
  const cursors = trail?.query === query ? trail.cursors : [];
  const log = useLog(cursors.length > 0 ? `${query}&cursor=${cursors.at(-1)}` : query);
  // aria-disabled, since a button that becomes disabled drops the keyboard's focus.
  const turn = (label: string, to: string[] | false): ReactNode => (
    <button
      type="button"
      className={parts.button}
      aria-disabled={!to}
      onClick={() => to && !log.isPlaceholderData && setTrail({ query, cursors: to })}
    >
      {label}
    </button>
  );

  return (
    <Loaded query={log} what="the log">
      {({ rows, next }) =>
        rows.length === 0 && cursors.length === 0 ? (
          empty
        ) : (
          <div className={parts.card}>
            <div className={styles.pager}>
              <h2>Latest calls</h2>
              <nav aria-label="Pages of the log" className={parts.row}>
                <span role="status" className={parts.quiet}>
                  Page {cursors.length + 1}
                </span>
                {turn("Newer", cursors.length > 0 && cursors.slice(0, -1))}
                {turn("Older", next !== undefined && [...cursors, next])}
              </nav>
            </div>
            <Table label="Rows of the log" columns={COLUMNS} numeric={["Duration"]}>
              {rows.map((row) => (
                <Row key={row.id} row={row} narrow={narrow} />
              ))}
            </Table>
          </div>
        )
      }
    </Loaded>
  );
}
