import type { AuditRow } from "../audit/log";
import { runStatement } from "./database";
import { type Filter, select } from "./filter";

export interface LogRow extends Omit<AuditRow, "environment"> {
  id: string;
}

export interface LogPage {
  rows: LogRow[];
  /** The cursor of the older rows; absent on the last page. */
  next?: string;
}

interface PageOptions {
  size?: number;
  /** Keeps a range still while it is read page by page. */
  now?: number;
  planner?: readonly string[];
}

/** The newest rows past the filter's cursor. A page costs the same however deep it lies. */
export async function readLog(
  filter: Filter,
  { size = 50, now, planner }: PageOptions = {},
): Promise<LogPage> {
  const { where, values, bind } = await select(filter, now);
  const [time, id] = filter.cursor?.split("_") ?? [];
  const at = time && bind(new Date(Number(time)));
  // Spelled out, since a row comparison could not use the index on created_at alone.
  const isOlder = at ? `created_at <= ${at} AND (created_at < ${at} OR id < ${bind(id)})` : "true";
  const found = await runStatement<Omit<LogRow, "created_at"> & { created_at: Date }>(
    `SELECT id, created_at, tool, site, channel, success, code, duration_ms, calls, client_hash, user_agent
     FROM webmcp_tool_log WHERE ${where} AND ${isOlder} ORDER BY created_at DESC, id DESC LIMIT ${size + 1}`,
    values,
    planner,
  );
  const last = found.length > size ? found[size - 1] : undefined;
  return {
    rows: found.slice(0, size).map((row) => ({ ...row, created_at: row.created_at.toISOString() })),
    next: last && `${last.created_at.getTime()}_${last.id}`,
  };
}
