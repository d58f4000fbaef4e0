"use client";

import { getModelContext } from "@/lib/webmcp/browser/model-context";
import type { Runtime } from "@/lib/webmcp/browser/types";
import type { ToolEntry } from "@/lib/webmcp/core/manifest";
import { useRuntime } from "./runtime-context";
import { useRuntimeValue } from "./use-runtime-value";

export interface WebMcpState {
  /** "unsupported": the browser has no WebMCP. The tools still serve the bridge and the site's own UI. */
  status: "loading" | "disabled" | "unsupported" | "ready";
  /** The tools that are offered on this page now. */
  tools: readonly ToolEntry[];
  /** Asks the server again which tools this viewer has. */
  refresh(): Promise<void>;
}

const NO_TOOLS: ToolEntry[] = [];

function statusOf({ page, manifest }: Runtime): WebMcpState["status"] {
  if (!page) return "loading";
  if (!manifest.enabled) return "disabled";
  return getModelContext() ? "ready" : "unsupported";
}

export function useWebMcp(): WebMcpState {
  const runtime = useRuntime();
  return {
    status: useRuntimeValue(runtime, () => statusOf(runtime), "loading"),
    tools: useRuntimeValue<ToolEntry[]>(runtime, () => runtime.tools, NO_TOOLS),
    refresh: runtime.refresh,
  };
}
