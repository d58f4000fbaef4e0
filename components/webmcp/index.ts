// The directive lets the bundler leave out whichever of these a page does not use.
"use client";

export { WebMcpContext } from "./context";
export { WebMcpProvider } from "./provider";
export { ToolCallError, useToolInvalidation, useToolMutation, useToolQuery } from "./query";
export { useWebMcp } from "./use-webmcp";
export { useWebMcpTool } from "./use-webmcp-tool";
