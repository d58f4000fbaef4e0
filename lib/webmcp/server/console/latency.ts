/** The upper ends, in milliseconds, of the steps in which durations are counted: at most a third apart. */
const STEPS = [
  ...[0, 1, 2, 3, 4, 5, 6, 8],
  ...[1, 10, 100, 1000, 10_000, 100_000].flatMap((scale) =>
    [10, 12, 15, 20, 25, 30, 40, 50, 60, 80].map((step) => step * scale),
  ),
];

/** The SQL for a row's step. Counting steps takes one pass, where exact percentiles would sort every row. */
export const STEP_OF_ROW = `width_bucket(duration_ms, '{${STEPS.map((end) => end + 1)}}'::int[])`;

/** Milliseconds within which half of the calls, and 95 in 100, ended. null without a timed call. */
export interface Latency {
  p50: number | null;
  p95: number | null;
}

export function latencyOf(counts: readonly { step: number | null; timed: number }[]): Latency {
  const sorted = counts.toSorted((a, b) => Number(a.step) - Number(b.step));
  const total = sorted.reduce((sum, { timed }) => sum + timed, 0);
  const percentile = (percent: number): number | null => {
    let seen = 0;
    for (const { step, timed } of sorted) {
      seen += timed;
      if (timed > 0 && 100 * seen >= percent * total)
        return STEPS.at(Math.min(Number(step), STEPS.length - 1)) ?? 0;
    }
    return null;
  };
  return { p50: percentile(50), p95: percentile(95) };
}
