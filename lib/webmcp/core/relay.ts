// What this project relies on in the bridge's relay. Read its source again before you change the version.
export const RELAY_PACKAGE = "@mcp-b/webmcp-local-relay@2.2.0";
export const RELAY_PORT = 9333;
export const RELAY_PROTOCOL = "webmcp.v1";
/** The relay tells the agent that a call failed after this long, whatever the page is doing. */
export const RELAY_TIMEOUT_MS = 25_000;
/** A larger message ends the connection. */
export const RELAY_MAX_BYTES = 1_000_000;
/** The relay's own tools. A page's tool with one of these names stops it from taking on others. */
export const RELAY_TOOLS = [
  "webmcp_call_tool",
  "webmcp_list_sources",
  "webmcp_list_tools",
  "webmcp_open_page",
];

/** The name under which an agent sees a tool on the bridge. */
export const relayName = (name: string): string => name.replace(/\W/g, "_");
