import type { CustomTool } from "./custom";
import { loadOnDemand } from "./runtime";
import type { Runtime } from "./types";

export interface WebMcpGlobal {
  registerCustomTools(tools: readonly CustomTool[], options?: { signal?: AbortSignal }): Promise<void>;
  /** Shows the bridge's trigger for the rest of the tab's session, where its visibility is "optin". */
  showWidget(): void;
}

declare global {
  interface Window {
    /** There while `<WebMcpProvider>` is mounted. The event `webmcp:ready` announces it. */
    webmcp?: WebMcpGlobal;
    /** Native consent, by category. Dispatch `webmcp:consent-changed` on the window after a change. */
    __webmcp_consent?: Record<string, boolean | undefined>;
  }
}

/** Sets `window.webmcp`, for code outside React, and returns what undoes that. */
export function exposeGlobal(runtime: Runtime, showWidget: () => void): () => void {
  window.webmcp = {
    registerCustomTools: async (tools, options) =>
      (await loadOnDemand()).registerCustomTools(runtime, tools, options),
    showWidget,
  };
  dispatchEvent(new Event("webmcp:ready"));
  return () => {
    window.webmcp = undefined;
  };
}
