import { z } from "zod";
import { pagePath } from "./values";

export const contentSettings = z.strictObject({
  source: z.literal("markdown").default("markdown"),
  dir: z.string().min(1).default("content"),
  basePath: pagePath.default("/"),
});
