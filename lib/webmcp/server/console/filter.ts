import { z } from "zod";
import { env } from "../../../env";
import { getRegistry } from "../registry";
import { requireInput } from "./input";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** How far each range looks back, and how much time one bar of its charts covers. */
export const RANGES = {
  "1h": { span: HOUR, step: 2 * MINUTE },
  "24h": { span: DAY, step: HOUR },
  "7d": { span: 7 * DAY, step: 6 * HOUR },
  "30d": { span: 30 * DAY, step: DAY },
  "1y": { span: 365 * DAY, step: 14 * DAY },
};

/** Stands for all the names that callers made up, of which there may be a million. */
const UNKNOWN_TOOL = "(unknown)";

const text = z
  .string()
  .max(200)
  .refine((value) => !value.includes("\0"), "must not hold a NUL")
  .optional();

const filterSchema = z.strictObject({
  range: z.enum(["1h", "24h", "7d", "30d", "1y"]).default("24h"),
  until: z.iso.datetime({ offset: true }).optional(),
  tool: text,
  site: text,
  channel: text,
  outcome: z.enum(["success", "error"]).optional(),
  code: text,
  client: text,
  agent: text,
  cursor: z
    .string()
    .regex(/^-?\d{1,14}_-?\d{1,18}$/, "must be the `next` of an earlier page")
    .optional(),
});

export type Filter = z.output<typeof filterSchema>;

export function filterOf({ url }: Request): Filter {
  const given = [...new URL(url).searchParams].map(([key, value]) => [key, value.trim()]);
  return requireInput(filterSchema, Object.fromEntries(given.filter(([, value]) => value)));
}

/** A filter as SQL. No text of the caller's is in it: `bind` adds a value and returns its placeholder. */
export interface Selection {
  from: number;
  to: number;
  where: string;
  values: unknown[];
  bind(value: unknown): string;
  /** The expression for a row's tool in the charts. */
  chartedTool(): string;
}

export async function select(filter: Filter, now = Date.now()): Promise<Selection> {
  const values: unknown[] = [];
  const bind = (value: unknown): string => `$${values.push(value)}`;
  const known = [...(await getRegistry()).keys()];
  // These are the codes that a call can get before its tool is looked up.
  const isUnknown = (): string =>
    `NOT success AND code IN ('tool_not_found', 'unavailable', 'cancelled') AND tool <> ALL (${bind(known)})`;

  const to = filter.until ? Date.parse(filter.until) : now;
  const from = to - RANGES[filter.range].span;
  const { tool, site, channel, code, client, outcome, agent } = filter;
  const conditions = [
    `created_at >= ${bind(new Date(from))}`,
    filter.until && `created_at < ${bind(new Date(to))}`,
    `environment = ${bind(env.environment)}`,
    tool && (tool === UNKNOWN_TOOL ? isUnknown() : `tool = ${bind(tool)}`),
    ...Object.entries({ site, channel, code, client_hash: client }).map(
      ([column, value]) => value && `${column} = ${bind(value)}`,
    ),
    outcome && `success = ${bind(outcome === "success")}`,
    // The column is ASCII, for which the C collation folds case several times faster than ILIKE.
    agent && `strpos(lower(user_agent COLLATE "C"), ${bind(agent.toLowerCase())}) > 0`,
  ];
  return {
    from,
    to,
    where: conditions.filter(Boolean).join(" AND "),
    values,
    bind,
    chartedTool: () => `CASE WHEN ${isUnknown()} THEN '${UNKNOWN_TOOL}' ELSE tool END`,
  };
}
