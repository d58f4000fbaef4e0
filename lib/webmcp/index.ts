// Safe in client code and in next.config.ts: keep it to relative imports from core.
export { defineContext } from "./core/context";
export { type Failure, safeExecute, toolError } from "./core/failure";
export { defineForm } from "./core/form";
export { defineConfig } from "./core/settings/define";
export type { Site } from "./core/site";
export { defineTool, type ToolContext } from "./core/tool";
export type { Viewer } from "./core/viewer";
