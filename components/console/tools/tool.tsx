import type { ReactNode } from "react";
import type { ListedTool } from "@/lib/webmcp/server/console/catalog";
import { CONSOLE_PATH } from "@/lib/webmcp/server/console/headers";
import type { Standing } from "@/lib/webmcp/server/console/standing";
import { formatTime } from "../format";
import { Table } from "../parts";
import parts from "../parts.module.css";
import { type Board, Switch } from "./switch";
import styles from "./tools.module.css";

function badgesOf({ annotations, confirms, access, pages, inBrowser, standings }: ListedTool): string[] {
  const listed = (label: string, values: readonly (string | undefined)[] = []): string | false => {
    const distinct = [...new Set(values)].filter(Boolean);
    return distinct.length > 0 && `${label}: ${distinct.join(", ")}`;
  };
  const badges = [
    annotations?.readOnlyHint ? "read-only" : "writes",
    confirms && "asks to confirm",
    inBrowser && "browser only",
    access === "signed-in" ? "signed in" : listed("groups", access),
    listed("pages", pages),
    listed(
      "consent",
      standings.map(({ consent }) => consent),
    ),
    listed(
      "channels",
      standings.flatMap(({ channels }) => channels),
    ),
  ];
  return badges.filter((badge) => badge !== false);
}

function State({ standings }: Pick<ListedTool, "standings">): ReactNode {
  const on = standings.filter(({ offBy }) => !offBy);
  if (on.length === 0) {
    const inConsole = standings.some(({ offBy }) => offBy === "console");
    return <span className={parts.bad}>{inConsole ? "Switched off" : "Off in settings"}</span>;
  }
  if (on.length < standings.length) {
    return <span className={parts.warn}>{`On for ${on.length} of ${standings.length} sites`}</span>;
  }
  const hasExceptions = on.some(({ exceptions }) => exceptions.length > 0);
  return <span className={parts.good}>{hasExceptions ? "On, but not on all pages" : "On"}</span>;
}

function Reason({ standing, board }: { standing: Standing; board: Board }): ReactNode {
  const { offBy, decidedBy, exceptions } = standing;
  const flipped = offBy === "console" && board.switches.find(({ key }) => key === decidedBy);
  if (flipped) {
    return (
      <>
        The switch <code>{flipped.key}</code>
        <p className={parts.quiet}>
          {formatTime(flipped.at)} UTC, by {flipped.by}
        </p>
      </>
    );
  }
  return (
    <>
      {decidedBy ? <code>{decidedBy}</code> : "The default"}
      {exceptions.map(({ path, setting }) => (
        <p key={setting}>
          Off on {path}: <code>{setting}</code>
        </p>
      ))}
    </>
  );
}

function Details({ tool, board }: { tool: ListedTool; board: Board }): ReactNode {
  const { name, title, file, annotations, standings, schemas } = tool;
  return (
    <div className={styles.details}>
      <div className={parts.card}>
        <Table label={`${name} by site`} columns={["Site", "State", "Decided by", "Channels", "Consent"]}>
          {standings.map((standing) => (
            <tr key={standing.site}>
              <th scope="row">{standing.site}</th>
              <td className={standing.offBy ? parts.bad : parts.good}>{standing.offBy ? "Off" : "On"}</td>
              <td>
                <Reason standing={standing} board={board} />
              </td>
              <td>{standing.channels.join(", ") || "–"}</td>
              <td>{standing.consent ?? "–"}</td>
            </tr>
          ))}
        </Table>
      </div>
      <dl>
        <dt>Title</dt>
        <dd>{title ?? "–"}</dd>
        <dt>File</dt>
        <dd>
          <code>{file}</code>
        </dd>
        <dt>Annotations</dt>
        <dd>
          <code>{JSON.stringify(annotations, null, 1)}</code>
        </dd>
        {schemas.flatMap(({ sites, schema }) => [
          <dt key={`${sites} term`}>{schemas.length > 1 ? `Input on ${sites.join(", ")}` : "Input"}</dt>,
          <dd key={`${sites}`}>
            <pre>{JSON.stringify(schema, null, 2)}</pre>
          </dd>,
        ])}
      </dl>
      {!tool.inBrowser && <a href={`${CONSOLE_PATH}/log?tool=${name}`}>Calls of {name}</a>}
    </div>
  );
}

export function ToolRow({ tool, board }: { tool: ListedTool; board: Board }): ReactNode {
  return (
    <article className={styles.tool} aria-label={tool.name}>
      <header>
        <h3>{tool.name}</h3>
        <State standings={tool.standings} />
        <Switch kind="Tool" name={tool.name} tools={[tool]} board={board} />
      </header>
      <p className={parts.quiet}>{tool.description}</p>
      <details>
        <summary>
          <span>Details</span>
          {badgesOf(tool).map((badge) => (
            <small key={badge}>{badge}</small>
          ))}
        </summary>
        <Details tool={tool} board={board} />
      </details>
    </article>
  );
}
