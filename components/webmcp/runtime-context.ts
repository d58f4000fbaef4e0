"use client";

import { createContext, use } from "react";
import type { Runtime } from "@/lib/webmcp/browser/types";

export const RuntimeContext = createContext<Runtime | undefined>(undefined);

export function useRuntime(): Runtime {
  const runtime = use(RuntimeContext);
  if (!runtime) throw new Error("Wrap your layout in <WebMcpProvider> to use WebMCP's hooks.");
  return runtime;
}
