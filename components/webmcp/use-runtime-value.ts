"use client";

import { useCallback, useSyncExternalStore } from "react";
import type { Runtime } from "@/lib/webmcp/browser/types";

/** Reads from the runtime, and renders again when the value changes. `onServer` stands in until hydration. */
export function useRuntimeValue<Value>(runtime: Runtime, read: () => Value, onServer: Value): Value {
  const subscribe = useCallback(
    (listener: () => void) => {
      runtime.listeners.add(listener);
      return () => runtime.listeners.delete(listener);
    },
    [runtime],
  );
  return useSyncExternalStore(subscribe, read, () => onServer);
}
