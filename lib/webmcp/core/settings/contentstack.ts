import { z } from "zod";
import type { Rule } from "../advertised";
import { routesSettings } from "./routes";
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
  routes: routesSettings,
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

interface Credentials {
  apiKey: string;
  deliveryToken: string;
  environment: string;
  /** Stands in for the region's address. */
  endpoint?: string;
}

/** All that it takes to read a site's entries. It is plain data, which direct mode hands to the browser. */
export interface Stack extends ContentstackSettings {
  credentials: Credentials;
}

/** What a page needs to answer the content tools by itself. All of it is public, the token too. */
export interface Direct {
  maxChars: number;
  url: string;
  stack: Stack;
  /** Where the hand-written pages are served, unless `content.routes` is false. */
  routesUrl?: string;
  tools: string[];
  /** The tools' own settings: their defaults first, then what webmcp.config.ts says. */
  rules: Rule[];
}
