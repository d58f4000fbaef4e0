import { createHash } from "node:crypto";
import { batched } from "../batch";
import { query } from "../query";

/** A row of webmcp_tool_log. All of its text is printable ASCII, so that none can fail a shared statement. */
export interface AuditRow {
  created_at: string;
  environment: string;
  tool: string;
  site: string;
  channel: string;
  success: boolean;
  code: string | null;
  duration_ms: number;
  client_hash: string;
  user_agent: string;
  calls: number;
}

const COLUMNS =
  "created_at, environment, tool, site, channel, success, code, duration_ms, client_hash, user_agent, calls";
const ROWS = "json_populate_recordset(null::webmcp_tool_log, $1)";

/** With the database down, the rows go to the server's log instead, one JSON line each. */
async function write(statement: string, rows: object[]): Promise<never[]> {
  try {
    await query(statement, [JSON.stringify(rows)]);
  } catch {
    for (const row of rows) console.warn(JSON.stringify({ log: "webmcp_tool_log", ...row }));
  }
  return [];
}

/** Resolves once the row is committed. */
export const insertRow = batched<AuditRow, never>((rows) =>
  write(`INSERT INTO webmcp_tool_log (${COLUMNS}) SELECT ${COLUMNS} FROM ${ROWS}`, rows),
);

/** Adds a call to the row that is equal in all else. Its id is its hash, negative to miss the sequence. */
export const sumIntoRow = batched<AuditRow, never>((rows) => {
  const sums = new Map<string, AuditRow>();
  for (const row of rows) {
    const key = JSON.stringify(row);
    sums.set(key, { ...row, calls: row.calls + (sums.get(key)?.calls ?? 0) });
  }
  const idOf = (key: string): number => -createHash("sha256").update(key).digest().readUIntBE(0, 6);
  return write(
    `INSERT INTO webmcp_tool_log AS old (id, ${COLUMNS}) SELECT id, ${COLUMNS} FROM ${ROWS} ORDER BY id
     ON CONFLICT (id) DO UPDATE SET calls = old.calls + excluded.calls`,
    [...sums].map(([key, row]) => ({ id: idOf(key), ...row })),
  );
});

/** Corrects the row of a call that timed out, once its handler has ended after all. */
export async function amendRow(row: AuditRow): Promise<void> {
  await write(
    `UPDATE webmcp_tool_log log SET success = late.success, code = late.code, duration_ms = late.duration_ms
     FROM ${ROWS} late WHERE log.id = (
       SELECT id FROM webmcp_tool_log WHERE created_at = late.created_at AND tool = late.tool
         AND client_hash = late.client_hash AND code = 'timeout' AND NOT success LIMIT 1 FOR UPDATE SKIP LOCKED)`,
    [row],
  );
}
