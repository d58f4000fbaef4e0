import { getModelContext } from "@/lib/webmcp/browser/model-context";

declare global {
  interface Document {
    /** Chrome's view of the Permissions Policy. */
    featurePolicy?: { features(): string[]; allowsFeature(name: string): boolean };
  }
}

/** Why this browser's own agent gets no tools, or undefined if it does. */
export function whyUnsupported(): string | undefined {
  if (!isSecureContext) return "WebMCP needs HTTPS or localhost.";
  if (!getModelContext()) {
    return "This browser has no WebMCP. In Chrome, turn on chrome://flags/#enable-webmcp-testing.";
  }
  if (!window.originAgentCluster) return "The header Origin-Agent-Cluster: ?0 turns WebMCP off.";
  const policy = document.featurePolicy;
  if (policy?.features().includes("tools") && !policy.allowsFeature("tools")) {
    return 'A Permissions-Policy header, or a frame without allow="tools", turns WebMCP off.';
  }
  return undefined;
}
