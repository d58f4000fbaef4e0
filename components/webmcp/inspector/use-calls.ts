import { useLayoutEffect, useState } from "react";
import type { Runtime } from "@/lib/webmcp/browser/types";

export interface InspectedCall {
  id: number;
  name: string;
  input: unknown;
  channel: string;
  /** Absent while it runs. */
  end?: { result: unknown; milliseconds: number };
}

const KEPT = 50;
let lastId = 0;

/** The page's calls, whoever made them, the newest first. */
export function useCalls(runtime: Runtime): InspectedCall[] {
  const [calls, setCalls] = useState<InspectedCall[]>([]);

  // Timing calls from outside costs production pages no code.
  useLayoutEffect(() => {
    const { call } = runtime;
    runtime.call = async (name, input, options) => {
      const started = { id: ++lastId, name, input: input ?? {}, channel: options?.channel ?? "page" };
      const startedAt = performance.now();
      setCalls((earlier) => [started, ...earlier].slice(0, KEPT));
      const result = await call(name, input, options);
      const ended = { ...started, end: { result, milliseconds: performance.now() - startedAt } };
      setCalls((all) => all.map((one) => (one === started ? ended : one)));
      return result;
    };
    return () => {
      runtime.call = call;
    };
  }, [runtime]);

  return calls;
}
