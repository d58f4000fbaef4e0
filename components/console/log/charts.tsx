import { type ReactNode, useState } from "react";
import type { Counts, Period, Stats } from "@/lib/webmcp/server/console/stats";
import { formatCount, formatDuration, formatShare } from "../format";
import { CHANNELS, colourOf } from "./channels";
import { Chart, type Series } from "./chart";
import styles from "./log.module.css";

/** One series for each channel in use, each stacked on those before it. */
function byChannel(stats: Stats, field: keyof Counts): Series[] {
  const used = CHANNELS.flatMap((channel) => stats.channels.filter(({ name }) => name === channel));
  const countIn = (period: Period, channel: string): number => period.channels[channel]?.[field] ?? 0;
  return used.map((share, index) => ({
    name: share.name,
    colour: colourOf(share.name),
    top: (period) => used.slice(0, index + 1).reduce((sum, { name }) => sum + countIn(period, name), 0),
    text: (period) => formatCount(period ? countIn(period, share.name) : share[field]),
  }));
}

export function Charts({ stats }: { stats: Stats }): ReactNode {
  const [at, point] = useState<number>();
  const shared = { stats, at, point };
  const percentile = (field: "p50" | "p95", colour: string): Series => ({
    name: field,
    colour,
    top: (period) => period[field] ?? 0,
    text: (period) => formatDuration((period ?? stats.total)[field]),
  });

  return (
    <div className={styles.charts}>
      <Chart
        {...shared}
        title="Calls"
        series={byChannel(stats, "calls")}
        format={formatCount}
        headline={({ calls }) => formatCount(calls)}
      />
      <Chart
        {...shared}
        title="Errors"
        series={byChannel(stats, "errors")}
        format={formatCount}
        headline={({ calls, errors }) => (
          <>
            {formatCount(errors)} <small>{formatShare(errors, calls)} of calls</small>
          </>
        )}
      />
      <Chart
        {...shared}
        title="Latency"
        series={[percentile("p50", "var(--median)"), percentile("p95", "var(--tail)")]}
        format={formatDuration}
        headline={({ p50 }) => (
          <>
            {formatDuration(p50)} <small>median</small>
          </>
        )}
      />
    </div>
  );
}
