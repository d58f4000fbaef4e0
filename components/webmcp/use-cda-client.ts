"use client";

import type { CdaClient } from "@/lib/webmcp/content/sources/contentstack/client";
import { useRuntime } from "./runtime-context";

/** `createCdaClient` for a tool that runs in the page, in direct mode. The client loads when it is first made. */
export function useCdaClient(): (context?: { signal?: AbortSignal }) => Promise<CdaClient> {
  const runtime = useRuntime();
  return async ({ signal } = {}) => {
    const { direct } = runtime.manifest;
    if (!direct)
      throw new Error('A page can query Contentstack only with content.mode "direct". Use a server tool.');
    const { cdaClient } = await import("@/lib/webmcp/content/sources/contentstack/client");
    return cdaClient(direct.stack, { groups: [], signal });
  };
}
