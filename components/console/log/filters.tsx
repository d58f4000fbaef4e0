import { type ReactNode, useState } from "react";
import type { Filter } from "@/lib/webmcp/server/console/filter";
import type { Stats } from "@/lib/webmcp/server/console/stats";
import { useCatalog } from "../api";
import parts from "../parts.module.css";
import { CHANNELS } from "./channels";
import styles from "./log.module.css";
import type { Field, Narrow, Values } from "./use-filter";

const RANGES: Record<Filter["range"], string> = {
  "1h": "1 hour",
  "24h": "24 hours",
  "7d": "7 days",
  "30d": "30 days",
  "1y": "1 year",
};

interface TypedProps {
  label: string;
  value: string;
  type?: string;
  placeholder?: string;
  onDone(value: string): void;
}

/** Applies on Enter or on leaving, since each change costs a pass over the log. */
function Typed({ label, value, onDone, ...input }: TypedProps): ReactNode {
  const [draft, setDraft] = useState<{ from: string; text: string }>();
  if (draft && draft.from !== value) setDraft(undefined);
  const text = draft?.text ?? value;
  const done = (): void => {
    if (text.trim() !== value) onDone(text.trim());
  };
  return (
    <label>
      {label}
      <input
        {...input}
        className={parts.field}
        maxLength={200}
        value={text}
        onChange={({ target }) => {
          setDraft({ from: value, text: target.value });
          // A date picker has no Enter. A year that is still being typed starts with 0.
          if (input.type && /^[1-9]\d{3}-/.test(target.value)) onDone(target.value);
        }}
        onBlur={done}
        onKeyDown={(event) => event.key === "Enter" && done()}
      />
    </label>
  );
}

export function Filters({
  values,
  narrow,
  stats,
}: {
  values: Values;
  narrow: Narrow;
  stats?: Stats;
}): ReactNode {
  const tools = useCatalog().data?.providers.flatMap((provider) => provider.tools) ?? [];
  const called = [...tools.filter(({ inBrowser }) => !inBrowser), ...(stats?.tools ?? [])];

  const choice = (label: string, field: Field, options: string[]): ReactNode => (
    <label>
      {label}
      <select
        className={parts.field}
        value={values[field] ?? ""}
        onChange={(event) => narrow({ [field]: event.target.value })}
      >
        <option value="">All</option>
        {[...new Set([...options, values[field]])].map(
          (option) => option && <option key={option}>{option}</option>,
        )}
      </select>
    </label>
  );

  return (
    <search className={styles.filters} aria-label="Filter the log">
      <label>
        Range
        <select
          className={parts.field}
          value={values.range ?? "24h"}
          onChange={(event) => narrow({ range: event.target.value })}
        >
          {Object.entries(RANGES).map(([range, label]) => (
            <option key={range} value={range}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <Typed
        label="Until (UTC)"
        type="datetime-local"
        value={values.until?.slice(0, 16) ?? ""}
        onDone={(time) => narrow({ until: time && `${time}:00Z` })}
      />
      {choice("Tool", "tool", called.map(({ name }) => name).sort())}
      {choice("Site", "site", tools[0]?.standings.map(({ site }) => site) ?? [])}
      {choice("Channel", "channel", CHANNELS)}
      {choice("Outcome", "outcome", ["success", "error"])}
      {choice("Code", "code", stats?.codes.map(({ name }) => name) ?? [])}
      <Typed
        label="Client"
        placeholder="Hash"
        value={values.client ?? ""}
        onDone={(client) => narrow({ client })}
      />
      <Typed
        label="User agent"
        placeholder="Contains"
        value={values.agent ?? ""}
        onDone={(agent) => narrow({ agent })}
      />
    </search>
  );
}
