import type { ToolEntry } from "./manifest";
import { NO_INPUT } from "./schema/types";

/** The built-in tools that only a browser can answer. They travel in the manifest, not in the bundle. */
export const pageTools: ToolEntry[] = [
  {
    name: "get-page-meta",
    title: "Current page",
    description: "Gives the open page's path, title, description, locale and canonical URL.",
    inputSchema: NO_INPUT,
    annotations: { readOnlyHint: true },
  },
  {
    name: "navigate-to",
    title: "Open a page",
    description: "Opens a page of this site in the visitor's tab. The tools may differ afterwards.",
    inputSchema: {
      type: "object",
      properties: { path: { type: "string", maxLength: 2048, description: "Such as /about" } },
      required: ["path"],
      additionalProperties: false,
    },
    annotations: {},
  },
];
