import { Fragment, type ReactNode, useRef, useState } from "react";
import { setupJson, setupLine } from "@/lib/webmcp/browser/bridge/setup";
import type { Words } from "@/lib/webmcp/core/words";
import styles from "./widget.module.css";

/** The line that starts the relay, to copy. */
export function Setup({ port, words }: { port: number; words: Words }): ReactNode {
  const [notice, setNotice] = useState({ port, text: "" });
  const code = useRef<HTMLElement>(null);
  const line = setupLine(location.origin, port);

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setNotice({ port, text: words.widgetCopied });
    } catch {
      // There is no clipboard on plain HTTP, and a frame may be denied it.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setNotice({ port, text: words.widgetCopyFailed });
    }
  }

  return (
    <div className={styles.setup}>
      <p>{words.widgetSetup}</p>
      <code ref={code}>
        {line.split(" ").map((word) => (
          <Fragment key={word}>
            <span>{word}</span>{" "}
          </Fragment>
        ))}
      </code>
      <div>
        <button type="button" onClick={() => copy(line)}>
          {words.widgetCopy}
        </button>
        <button type="button" onClick={() => copy(setupJson(location.origin, port))}>
          {words.widgetCopyJson}
        </button>
        <span aria-live="polite" className={styles.quiet}>
          {notice.port === port && notice.text}
        </span>
      </div>
    </div>
  );
}
