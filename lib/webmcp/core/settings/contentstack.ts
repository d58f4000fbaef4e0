import { z } from "zod";
import { pagePath } from "./values";

const uid = z.string().regex(/^[\w-]+$/, 'must be a uid such as "blog_post", not a title');
const field = z
  .string()
  .regex(/^\w+(\.\w+)*$/, 'must be a field\'s uid such as "groups", or "access.groups" inside a group')
  .optional();

export const contentstackSettings = z.strictObject({
  source: z.literal("contentstack"),
  contentTypes: z
    .array(uid)
    .min(1)
    .transform((types) => [...new Set(types)]),
  mode: z.enum(["proxy", "direct"]).default("proxy"),
  region: z.enum(["us", "eu", "au", "azure-na", "azure-eu", "gcp-na", "gcp-eu"]).default("us"),
  branch: uid.optional(),
  locale: uid.toLowerCase().optional(),
  fallback: z.boolean().default(true),
  basePath: pagePath.default("/"),
  // No defaults here: a field that the user names must exist in the stack, while a default one need not.
  fields: z
    .strictObject({
      groups: field,
      publishDate: field,
      expiryDate: field,
      hidden: field,
      title: field,
      description: field,
      date: field,
      order: field,
    })
    .default({}),
  omit: z.array(uid).default([]),
  outageMinutes: z.int().min(0).max(10_080).default(60),
});

export type ContentstackSettings = z.output<typeof contentstackSettings>;
