import { ANY_TOOL } from "../../core/names";
import { runStatement } from "./database";
import { type Filter, RANGES, select } from "./filter";
import { type Latency, latencyOf, STEP_OF_ROW } from "./latency";

export interface Counts {
  calls: number;
  errors: number;
}
export interface Figures extends Counts, Latency {}
export interface Share extends Figures {
  name: string;
}
export interface Period extends Figures {
  /** Milliseconds since the epoch. */
  start: number;
  channels: Record<string, Counts>;
}

export interface Stats {
  total: Figures;
  /** The length of a period, in milliseconds. The first and the last are covered only in part. */
  step: number;
  periods: Period[];
  tools: Share[];
  channels: Share[];
  codes: { name: string; calls: number }[];
}

/** A sum over one of the statement's grouping sets. The columns that are not in the set are null. */
interface Sum extends Counts {
  period: Date | null;
  tool: string | null;
  channel: string | null;
  code: string | null;
  step: number | null;
  timed: number;
}

/** The planner takes every row for a group of its own, and would sort them all on disk, in one process. */
const HASH_IN_PARALLEL = ["enable_sort = off", "parallel_tuple_cost = 0", "work_mem = '32MB'"];

function countsOf(sums: readonly Counts[]): Counts {
  const add = (field: keyof Counts): number => sums.reduce((total, sum) => total + sum[field], 0);
  return { calls: add("calls"), errors: add("errors") };
}

const figuresOf = (sums: readonly Sum[]): Figures => ({ ...countsOf(sums), ...latencyOf(sums) });

function sharesOf(sums: readonly Sum[], column: "tool" | "channel" | "code"): Share[] {
  const names = new Set(sums.flatMap((sum) => sum[column] ?? []));
  return [...names]
    .map((name) => ({ name, ...figuresOf(sums.filter((sum) => sum[column] === name)) }))
    .sort((a, b) => b.calls - a.calls || a.name.localeCompare(b.name));
}

function periodAt(start: number, sums: readonly Sum[]): Period {
  const own = sums.filter(({ period }) => period?.getTime() === start);
  const channels = sharesOf(own, "channel").map(({ name, calls, errors }) => [name, { calls, errors }]);
  return {
    start,
    ...figuresOf(own.filter(({ channel }) => !channel)),
    channels: Object.fromEntries(channels),
  };
}

/** All that the charts show, from one pass over the rows. Nothing is sampled, and the gate keeps no tally for it. */
export async function readStats(filter: Filter): Promise<Stats> {
  const { from, to, where, values, chartedTool } = await select(filter);
  const { step } = RANGES[filter.range];
  const sums = await runStatement<Sum>(
    `SELECT period, tool, channel, code, step, sum(calls)::float8 AS calls,
       coalesce(sum(calls) FILTER (WHERE NOT success), 0)::float8 AS errors,
       -- The rows that sum rate-limited calls have no duration.
       coalesce(sum(calls) FILTER (WHERE tool <> '${ANY_TOOL}'), 0)::float8 AS timed
     FROM (
       SELECT date_bin('${step / 1000} seconds', created_at, 'epoch') AS period, ${chartedTool()} AS tool,
         channel, success, code, ${STEP_OF_ROW} AS step, sum(calls) AS calls
       FROM webmcp_tool_log WHERE ${where} GROUP BY 1, 2, 3, 4, 5, 6
     ) kinds
     GROUP BY GROUPING SETS ((period, step), (period, channel), (tool, step), (channel, step), (code))`,
    values,
    HASH_IN_PARALLEL,
  );
  const overall = sums.filter(({ period }) => !period);
  const first = Math.floor(from / step);
  return {
    total: figuresOf(overall.filter(({ channel }) => channel)),
    step,
    periods: Array.from({ length: Math.ceil(to / step) - first }, (_, at) =>
      periodAt((first + at) * step, sums),
    ),
    tools: sharesOf(overall, "tool"),
    channels: sharesOf(overall, "channel"),
    codes: sharesOf(overall, "code").map(({ name, calls }) => ({ name, calls })),
  };
}
