import { type ReactNode, useEffect, useState } from "react";
import { bridgeTools } from "@/lib/webmcp/browser/bridge/tools";
import type { Runtime } from "@/lib/webmcp/browser/types";
import { messageOf } from "@/lib/webmcp/core/unknown";
import type { Inspection } from "@/lib/webmcp/server/inspection";
import { useRuntimeValue } from "../use-runtime-value";
import { askServer } from "./ask-server";
import styles from "./inspector.module.css";
import { absences } from "./reasons";
import { whyUnsupported } from "./support";
import { Tool } from "./tool";
import type { InspectedCall } from "./use-calls";

/** The server's word on every tool, asked again when the page, the viewer or the definitions change. */
function useInspection({ page, viewerKey, manifest }: Runtime): { server?: Inspection; problem?: string } {
  const subject = JSON.stringify([page, viewerKey, manifest]);
  const [answer, setAnswer] = useState<{ subject: string; server?: Inspection; problem?: string }>();
  useEffect(() => {
    askServer(page).then(
      (server) => setAnswer({ subject, server }),
      (error) => setAnswer({ subject, problem: messageOf(error) }),
    );
  }, [page, subject]);
  return answer?.subject === subject ? answer : {};
}

export function Tools({ runtime, calls }: { runtime: Runtime; calls: InspectedCall[] }): ReactNode {
  const tools = useRuntimeValue(runtime, () => runtime.tools, runtime.tools);
  const { server, problem } = useInspection(runtime);
  const absent = absences(runtime, server);
  const { clashes } = bridgeTools(tools);
  const unsupported = whyUnsupported();

  return (
    <>
      {unsupported && (
        <p className={styles.notice}>{unsupported} The tools below still run here and on the bridge.</p>
      )}
      <h3>
        {unsupported ? "Offered" : "Registered"} on {runtime.page}
      </h3>
      {tools.length === 0 && <p className={styles.quiet}>None.</p>}
      <ul aria-label="Offered tools">
        {tools
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map((tool) => (
            <li key={tool.name}>
              <Tool
                tool={tool}
                file={server?.tools.find(({ name }) => name === tool.name)?.file}
                clash={clashes.get(tool.name)}
                lastCall={calls.find(({ name }) => name === tool.name)}
                onRun={(input) => runtime.call(tool.name, input)}
              />
            </li>
          ))}
      </ul>
      <h3>Not offered</h3>
      <ul aria-label="Tools that are not offered">
        {absent.map(({ name, kind, reason }) => (
          <li key={name} className={styles.absent}>
            <code>{name}</code>
            <span className={styles.tag}>{kind}</span>
            <p className={styles.quiet}>{reason}</p>
          </li>
        ))}
      </ul>
      {problem && <p className={styles.bad}>The server could not list its other tools: {problem}</p>}
      {!server && !problem && <p className={styles.quiet}>Asking the server…</p>}
      {server && absent.length === 0 && <p className={styles.quiet}>None.</p>}
    </>
  );
}
