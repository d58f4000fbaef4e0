import type { Filter } from "./filter";
import { type LogPage, type LogRow, readLog } from "./log";

const COLUMNS = [
  "created_at",
  "tool",
  "site",
  "channel",
  "success",
  "code",
  "duration_ms",
  "calls",
  "client_hash",
  "user_agent",
] as const;

/** Rows per statement: few enough that wording them holds up no call. */
const CHUNK = 2000;
/** Or a filter that looks rare to the planner would scan the whole table for every chunk. */
const WALK_THE_INDEX = ["enable_seqscan = off", "enable_bitmapscan = off", "jit = off"];

/** A formula or a number starts with no letter. Truth values and dates such as "March1" do. */
const NOT_TEXT =
  /^(?!\(?[a-z])|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\W\d]+$/i;
/** Where a spreadsheet that splits lines at another separator, and so ignores our quotes, would start a formula. */
const INNER_FORMULA = /([;,\t\r\n])(?=[\s"]*[=+\-@])/g;

/** A cell that a spreadsheet takes as text. */
export function textCell(text: string): string {
  if (!text) return "";
  const plain = `${NOT_TEXT.test(text) ? "'" : ""}${text.replace(INNER_FORMULA, "$1'")}`;
  return `"${plain.replaceAll('"', '""')}"`;
}

function lineOf(row: LogRow): string {
  const cells = COLUMNS.map((column) => {
    const value = row[column];
    return typeof value === "string" && column !== "created_at" ? textCell(value) : value;
  });
  return `${cells.join(",")}\r\n`;
}

/** Every row of a filter, read as the client takes it. A failure midway breaks the download off. */
export async function exportLog(filter: Filter): Promise<Response> {
  const now = Date.now();
  const read = (cursor?: string): Promise<LogPage> =>
    readLog({ ...filter, cursor }, { size: CHUNK, now, planner: WALK_THE_INDEX });
  // Read before the headers go out, so that an outage is an error and not an empty file.
  let page = await read(filter.cursor);
  const body = new ReadableStream<Uint8Array>({
    start: (stream) =>
      stream.enqueue(Buffer.from(`${COLUMNS.join(",")}\r\n${page.rows.map(lineOf).join("")}`)),
    async pull(stream) {
      if (!page.next) return stream.close();
      page = await read(page.next);
      stream.enqueue(Buffer.from(page.rows.map(lineOf).join("")));
    },
  });
  const day = new Date(now).toISOString().slice(0, 10);
  return new Response(body, {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="webmcp-log-${day}.csv"`,
      "cache-control": "no-store",
    },
  });
}
