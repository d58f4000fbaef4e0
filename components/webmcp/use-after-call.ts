"use client";

import { useEffect, useEffectEvent } from "react";
import type { CallReport } from "@/lib/webmcp/browser/types";
import { useRuntime } from "./runtime-context";

/** Runs after each call of a tool on this page, whoever made it, while the component is mounted. */
export function useAfterCall(follow: (call: CallReport) => void): void {
  const { listeners } = useRuntime();
  const listener = useEffectEvent((call?: CallReport) => call && follow(call));
  useEffect(() => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listeners]);
}
