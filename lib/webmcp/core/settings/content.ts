import { z } from "zod";
import { contentstackSettings } from "./contentstack"; // part:contentstack
import { routesSettings } from "./routes";
import { pagePath } from "./values";

/** It may be missing, for a site with no Markdown. A folder that the user names must exist. */
export const DEFAULT_DIR = "content";

const markdownSettings = z.strictObject({
  source: z.literal("markdown").optional().default("markdown"),
  dir: z.string().min(1).default(DEFAULT_DIR),
  basePath: pagePath.default("/"),
  routes: routesSettings,
});

export const contentSettings = z.discriminatedUnion("source", [
  // One for each source.
  markdownSettings,
  contentstackSettings, // part:contentstack
]);

export type MarkdownSettings = z.output<typeof markdownSettings>;
