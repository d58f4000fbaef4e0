import { type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useRuntime } from "../runtime-context";
import { useRuntimeValue } from "../use-runtime-value";
import { Calls } from "./calls";
import styles from "./inspector.module.css";
import { Tools } from "./tools";
import { useCalls } from "./use-calls";

/** Shows the page's tools, why others are missing, and every call. The provider renders it in development. */
export function Inspector(): ReactNode {
  const runtime = useRuntime();
  const count = useRuntimeValue(runtime, () => (runtime.page ? runtime.tools.length : undefined), undefined);
  const calls = useCalls(runtime);
  const [isOpen, setOpen] = useState(false);
  const [view, setView] = useState<"tools" | "calls">("tools");
  const launcher = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (isOpen) panel.current?.focus();
  }, [isOpen]);

  function close(): void {
    flushSync(() => setOpen(false));
    launcher.current?.focus();
  }

  if (count === undefined) return null;
  if (!isOpen) {
    return (
      <button ref={launcher} type="button" className={styles.launcher} onClick={() => setOpen(true)}>
        Inspect tools <span className={styles.tag}>{count}</span>
      </button>
    );
  }
  return (
    <div
      ref={panel}
      role="dialog"
      aria-label="WebMCP inspector"
      lang="en"
      dir="ltr"
      tabIndex={-1}
      className={styles.panel}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <div className={styles.bar}>
        <h2>WebMCP inspector</h2>
        <button type="button" aria-pressed={view === "tools"} onClick={() => setView("tools")}>
          Tools {count}
        </button>
        <button type="button" aria-pressed={view === "calls"} onClick={() => setView("calls")}>
          Calls {calls.length}
        </button>
        <button type="button" aria-label="Close" onClick={close}>
          ×
        </button>
      </div>
      {/* Hidden and not unmounted, so that what was typed into a form stays. */}
      <div className={styles.view} hidden={view !== "tools"}>
        <Tools runtime={runtime} calls={calls} />
      </div>
      {view === "calls" && (
        <div className={styles.view}>
          <Calls calls={calls} />
        </div>
      )}
    </div>
  );
}
