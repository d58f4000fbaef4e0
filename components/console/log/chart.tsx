import type { PointerEvent, ReactNode } from "react";
import type { Figures, Period, Stats } from "@/lib/webmcp/server/console/stats";
import { formatPeriod } from "../format";
import parts from "../parts.module.css";
import styles from "./log.module.css";

export interface Series {
  name: string;
  colour: string;
  /** Where its bar ends. Bars start at zero, and an earlier series is drawn over a later one. */
  top(period: Period): number;
  /** Its figure for a period, or for the whole range. */
  text(period?: Period): string;
}

export interface ChartProps {
  title: string;
  stats: Stats;
  series: Series[];
  headline(figures: Figures): ReactNode;
  format(value: number): string;
  /** The index of the period that is pointed at, which all charts share. */
  at?: number;
  point(at?: number): void;
}

/** The first round number that is not below the value. */
function ceiling(value: number): number {
  const scale = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return scale * ([1, 2, 3, 4, 5, 6, 8].find((factor) => factor * scale >= value) ?? 10);
}

export function Chart({ title, stats, series, headline, format, at, point }: ChartProps): ReactNode {
  const { periods, step } = stats;
  const period = at === undefined ? undefined : periods[at];
  const most = ceiling(Math.max(...periods.flatMap((one) => series.map(({ top }) => top(one)))));
  const nameOf = (one?: Period): string => (one ? formatPeriod(one.start, step) : "");
  const spoken = series.map(({ name, text }) => `${name} ${text(period)}`).join(", ");
  const follow = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    point(Math.floor(((clientX - left) / width) * periods.length));
  };

  return (
    <section className={`${parts.card} ${styles.chart}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span className={parts.quiet}>{period && `From ${nameOf(period)}`}</span>
      </header>
      <p className={styles.headline}>{headline(period ?? stats.total)}</p>
      <p className={styles.axis}>{format(most)}</p>
      <div className={styles.plot}>
        <svg viewBox={`0 0 ${periods.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          {period && <rect x={at} width={1} height={100} fill="var(--tint)" />}
          {series.toReversed().flatMap(({ name, colour, top }) =>
            periods.map((one, x) => {
              // One call among a million still shows.
              const height = top(one) && Math.max(1, (100 * top(one)) / most);
              const box = { x: x + 0.12, y: 100 - height, width: 0.76, height };
              return height > 0 && <rect key={`${name} ${one.start}`} {...box} fill={colour} />;
            }),
          )}
        </svg>
        {/* Unseen, it lets a keyboard, a finger or a screen reader step through the bars. */}
        <input
          type="range"
          aria-label={`${title} by period`}
          aria-valuetext={`${nameOf(period) || "Whole range"}: ${spoken}`}
          max={periods.length - 1}
          value={at ?? periods.length - 1}
          onChange={(event) => point(event.target.valueAsNumber)}
          onPointerMove={follow}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && point()}
          onFocus={() => point(at ?? periods.length - 1)}
          onBlur={() => point()}
        />
      </div>
      <p className={styles.axis}>
        <span>{nameOf(periods[0])}</span>
        <span>{nameOf(periods.at(-1))}</span>
      </p>
      <ul className={styles.legend}>
        {series.map(({ name, colour, text }) => (
          <li key={name}>
            <i style={{ background: colour }} /> <span className={parts.quiet}>{name}</span> {text(period)}
          </li>
        ))}
      </ul>
    </section>
  );
}
