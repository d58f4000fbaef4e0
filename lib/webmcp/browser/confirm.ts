import { defaultWords } from "../core/words";
import { showDialog } from "./dialog";
import type { CallOptions, Runtime } from "./types";

let queue: Promise<unknown> = Promise.resolve();

/**
 * Asks the visitor to agree to a summary, one question at a time. It counts as a no when the call is
 * cancelled, its time is up, or the page or the viewer changes.
 */
export async function askVisitor(
  runtime: Runtime,
  page: string,
  summary: string,
  options: CallOptions,
): Promise<boolean> {
  const { viewerKey } = runtime;
  const left = new AbortController();
  const signal = AbortSignal.any(
    [left.signal, options.signal, options.confirmUntil].filter((one) => one !== undefined),
  );
  const watch = (): void => {
    if (runtime.page !== page || runtime.viewerKey !== viewerKey) left.abort();
  };
  watch();
  if (signal.aborted) return false;
  runtime.listeners.add(watch);
  addEventListener("pagehide", () => left.abort(), { signal });

  const words = { ...defaultWords, ...runtime.manifest.words };
  const turn = queue.then(() => !signal.aborted && showDialog(summary, words, signal));
  queue = turn;
  const withdrawn = new Promise<false>((resolve) => signal.addEventListener("abort", () => resolve(false)));
  try {
    return await Promise.race([turn, withdrawn]);
  } finally {
    runtime.listeners.delete(watch);
    left.abort();
  }
}
