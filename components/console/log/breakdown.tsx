import type { ReactNode } from "react";
import type { Share, Stats } from "@/lib/webmcp/server/console/stats";
import { formatCount, formatDuration } from "../format";
import { Table } from "../parts";
import parts from "../parts.module.css";
import styles from "./log.module.css";
import { Pick } from "./pick";
import type { Narrow } from "./use-filter";

type Measure = Exclude<keyof Share, "name">;

const MEASURES: Record<Measure, { label: string; colour: string; format(value: number): string }> = {
  calls: { label: "Calls", colour: "var(--page-channel)", format: formatCount },
  errors: { label: "Errors", colour: "var(--off)", format: formatCount },
  p50: { label: "p50", colour: "var(--median)", format: formatDuration },
  p95: { label: "p95", colour: "var(--tail)", format: formatDuration },
};

interface BarsProps {
  label: string;
  field: "tool" | "channel" | "code";
  shares: (Partial<Share> & { name: string })[];
  measures?: Measure[];
  narrow: Narrow;
}

/** A table in which each figure has a bar, to the scale of its column. */
function Bars({
  label,
  field,
  shares,
  measures = ["calls", "errors", "p50", "p95"],
  narrow,
}: BarsProps): ReactNode {
  const cell = (measure: Measure, value?: number | null): ReactNode => {
    const { colour, format } = MEASURES[measure];
    const most = Math.max(1, ...shares.map((share) => share[measure] ?? 0));
    return (
      <td key={measure} className={styles.measure}>
        {typeof value === "number" ? format(value) : "–"}
        <i style={{ width: value ? `max(2px, ${(100 * value) / most}%)` : 0, background: colour }} />
      </td>
    );
  };
  return (
    <div className={parts.card}>
      <Table label={`By ${field}`} columns={[label, ...measures.map((measure) => MEASURES[measure].label)]}>
        {shares.map((share) => (
          <tr key={share.name}>
            <th scope="row">
              <Pick field={field} value={share.name} narrow={narrow} />
            </th>
            {measures.map((measure) => cell(measure, share[measure]))}
          </tr>
        ))}
      </Table>
    </div>
  );
}

export function Breakdown({ stats, narrow }: { stats: Stats; narrow: Narrow }): ReactNode {
  return (
    <div className={styles.breakdown}>
      <Bars label="Tool" field="tool" shares={stats.tools} narrow={narrow} />
      <div>
        <Bars label="Channel" field="channel" shares={stats.channels} narrow={narrow} />
        {stats.codes.length > 0 && (
          <Bars label="Code" field="code" shares={stats.codes} measures={["calls"]} narrow={narrow} />
        )}
      </div>
    </div>
  );
}
