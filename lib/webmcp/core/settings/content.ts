import { z } from "zod";
import { pagePath } from "./values";

/** It may be missing, for a site with no Markdown. A folder that the user names must exist. */
export const DEFAULT_DIR = "content";

export const contentSettings = z.strictObject({
  source: z.literal("markdown").default("markdown"),
  dir: z.string().min(1).default(DEFAULT_DIR),
  basePath: pagePath.default("/"),
});
