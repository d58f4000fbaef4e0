import type { ReactNode } from "react";
import type { Catalog, ListedTool, Provider } from "@/lib/webmcp/server/console/catalog";
import parts from "../parts.module.css";
import { type Board, Switch } from "./switch";
import { ToolRow } from "./tool";
import styles from "./tools.module.css";

interface GroupProps extends Omit<Provider, "key"> {
  name: string;
  board: Board;
  children?: ReactNode;
}

function Group({ name, source, tools, board, children }: GroupProps): ReactNode {
  // A tool that is named after its file has one key, and so one switch.
  const isOneKey = tools.length === 1 && tools[0]?.name === name;
  return (
    <section className={styles.provider} aria-label={`Provider ${name}`}>
      <header>
        <div>
          <h2>{name}</h2>
          <p className={styles.source}>{source}</p>
        </div>
        {!isOneKey && <Switch kind="Provider" name={name} tools={tools} board={board} />}
      </header>
      <div>{children}</div>
    </section>
  );
}

/** The keys with a switch that head no list: `form`, and any whose tools have since been removed. */
function looseKeys({ providers, switches }: Catalog, tools: ListedTool[]): string[] {
  const listed = [...providers.map(({ key }) => key), ...tools.map(({ name }) => name)];
  const keys = new Set([...tools.flatMap((tool) => tool.keys), ...switches.map(({ key }) => key)]);
  return [...keys].filter((key) => !listed.includes(key));
}

export function Providers({
  catalog,
  search,
  board,
}: {
  catalog: Catalog;
  search: string;
  board: Board;
}): ReactNode {
  const matches = (...texts: string[]): boolean => texts.join(" ").toLowerCase().includes(search);
  const all = catalog.providers.flatMap(({ tools }) => tools);
  const listed = catalog.providers.map(({ key, source, tools }) => {
    const shown = tools.filter((tool) => matches(...tool.keys, tool.description));
    return (
      shown.length > 0 && (
        <Group key={key} name={key} source={source} tools={tools} board={board}>
          {shown.map((tool) => (
            <ToolRow key={tool.name} tool={tool} board={board} />
          ))}
        </Group>
      )
    );
  });
  const loose = looseKeys(catalog, all).map((key) => {
    const tools = all.filter((tool) => tool.keys.includes(key));
    const source = tools.length > 0 ? `Every ${key}-* tool` : "No file";
    return (
      matches(key) && (
        <Group key={key} name={key} source={source} tools={tools} board={board}>
          <p className={`${styles.tool} ${parts.quiet}`}>
            {tools.map(({ name }) => name).join(", ") ||
              "No tool has this key now. Switch it on to forget it."}
          </p>
        </Group>
      )
    );
  });
  const groups = [...listed, ...loose].filter(Boolean);
  return (
    <div className={parts.card}>
      {groups.length ? groups : <p className={parts.notice}>No tool matches.</p>}
    </div>
  );
}
