// With this, a page gets only the parts that it uses.
"use turbopack: no side effects";

export { WebMcpContext } from "./context";
export { WebMcpProvider } from "./provider";
export { ToolCallError, useToolInvalidation, useToolMutation, useToolQuery } from "./query";
export { useAfterCall } from "./use-after-call";
export { useWebMcp } from "./use-webmcp";
export { useWebMcpTool } from "./use-webmcp-tool";
