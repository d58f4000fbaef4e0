import type { ReactNode } from "react";
import type { Catalog, ListedTool } from "@/lib/webmcp/server/console/catalog";
import type { Change } from "@/lib/webmcp/server/console/switches";
import styles from "./tools.module.css";

/** The switches that are off, and the way to change one. */
export interface Board extends Pick<Catalog, "switches"> {
  /** The key that is being changed. */
  pending?: string;
  flip(change: Change): void;
}

interface SwitchProps {
  kind: "Provider" | "Tool";
  name: string;
  /** The tools that it covers. */
  tools: ListedTool[];
  board: Board;
}

/** Why the switch would change nothing, if so. */
function lockOf({ kind, tools }: SwitchProps): string | undefined {
  const standings = tools.flatMap((tool) => tool.standings);
  if (standings.every(({ offBy }) => offBy === "settings")) return "Off in webmcp.config.ts";
  if (kind === "Tool" && standings.every(({ offBy }) => offBy)) return "Its provider is switched off";
}

/** It moves only once the database has the change. */
export function Switch(props: SwitchProps): ReactNode {
  const { kind, name, board } = props;
  const isSwitchedOff = board.switches.some(({ key }) => key === name);
  const lock = isSwitchedOff ? undefined : lockOf(props);
  return (
    <button
      type="button"
      role="switch"
      className={styles.switch}
      aria-label={`${kind} ${name}`}
      aria-checked={!isSwitchedOff && !lock}
      aria-busy={board.pending === name}
      disabled={Boolean(lock)}
      title={lock}
      onClick={() => board.flip({ key: name, enabled: isSwitchedOff })}
    />
  );
}
