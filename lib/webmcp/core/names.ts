/** What WebMCP accepts as a tool's name, less the names of dots alone, which a URL cannot carry. */
export const TOOL_NAME = /^(?!\.+$)[\w.-]{1,128}$/;

/** In the audit log, the tool of a row that sums rate-limited calls. */
export const ANY_TOOL = "(any)";
