import { type ReactNode, useState } from "react";
import type { PageTool } from "@/lib/webmcp/browser/types";
import { Outcome } from "./calls";
import styles from "./inspector.module.css";
import { JsonBlock } from "./json-block";
import { ToolForm } from "./tool-form";
import type { InspectedCall } from "./use-calls";

interface ToolProps {
  tool: PageTool;
  file?: string;
  /** The tool that has this one's name on the bridge. */
  clash?: string;
  lastCall?: InspectedCall;
  onRun(input: unknown): void;
}

export function Tool({ tool, file, clash, lastCall, onRun }: ToolProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <code>{tool.name}</code>
        <span className={styles.quiet}>{tool.annotations.readOnlyHint ? "reads" : "writes"}</span>
      </summary>
      {isOpen && (
        <div className={styles.body}>
          <p>{tool.description}</p>
          {file && <p className={styles.quiet}>{file}</p>}
          {clash && <p className={styles.bad}>Not on the bridge, where "{clash}" has its name.</p>}
          <ToolForm schema={tool.inputSchema} onRun={onRun} />
          <p role="status">{lastCall && <Outcome call={lastCall} />}</p>
          {lastCall?.end && <JsonBlock label="Result" value={lastCall.end.result} />}
          <details>
            <summary className={styles.quiet}>Schema</summary>
            <JsonBlock label="Schema" value={tool.inputSchema} />
          </details>
        </div>
      )}
    </details>
  );
}
