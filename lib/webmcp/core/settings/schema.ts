import { z } from "zod";
import { defaultWords } from "../words";
import { contentSettings } from "./content";
import { count, pagePath, plainPath, seconds } from "./values";

/** Other keys are a tool's own settings, which the registry checks against its definition. */
export const toolSettings = z.looseObject({
  enabled: z.boolean().optional(),
  consent: z
    .strictObject({
      required: z.boolean().optional(),
      category: z
        .string()
        .regex(/^[\w.-]+$/)
        .optional(),
    })
    .optional(),
  remote: z.boolean().optional(),
  timeoutSeconds: seconds.optional(),
});

const toggles = {
  tools: z.record(z.string(), toolSettings).default({}),
  browserTools: z
    .record(z.string(), z.strictObject(toolSettings.pick({ enabled: true, consent: true }).shape))
    .default({}),
};

const locale = z.string().refine((tag) => {
  try {
    return Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}, 'must be a language tag such as "en" or "de-CH"');

const siteUrl = z
  .string()
  .refine(
    (url) => /^(https?:\/\/[^/?#@]|\/)[^?#@]*$/.test(url) && URL.canParse(url, "http://host"),
    'must be an address such as "https://example.com", "https://example.com/de" or "/de"',
  );

/** What each site may set for itself. */
export const siteSettings = z.strictObject({
  enabled: z.boolean().default(true),
  name: z.string().min(1).default("This site"),
  description: z.string().default(""),
  url: siteUrl.optional(),
  locale: locale.default("en"),
  originTrialToken: z.string().trim().default(""),
  debug: z.boolean().default(false),
  bridge: z
    .strictObject({
      enabled: z.boolean().default(true),
      widget: z.strictObject({ visibility: z.enum(["always", "optin"]).default("always") }).prefault({}),
    })
    .prefault({}),
  mcp: z.strictObject({ enabled: z.boolean().default(true) }).prefault({}),
  consent: z
    .strictObject({
      provider: z.string().default("native"),
      categories: z.record(z.string(), z.string()).default({}),
    })
    .prefault({}),
  content: contentSettings.prefault({}),
  maxChars: z.int().min(500).max(1_000_000).default(4000),
  timeoutSeconds: seconds.default(10),
  rateLimit: z.strictObject({ perClient: count.default(60), perSite: count.default(600) }).prefault({}),
  words: z
    .strictObject(Object.fromEntries(Object.keys(defaultWords).map((key) => [key, z.string().optional()])))
    .default({}),
  ...toggles,
  pages: z.record(plainPath, z.strictObject(toggles)).default({}),
});

/** What holds for the whole deployment. */
export const deploymentSettings = z.strictObject({
  apiBasePath: pagePath
    .refine((path) => /^(\/[\w.~-]+)+$/.test(path), 'must be a path such as "/api/agents"')
    .refine(
      (path) => !/^\/_webmcp($|\/api\/|\/console)/.test(path),
      "must not overlap the routes under /_webmcp",
    )
    .default("/_webmcp/api"),
  trustedProxies: z.int().min(0).max(10).default(0),
  logRetentionDays: z.int().min(1).max(36_500).default(30),
  sites: z
    .record(
      z.string().regex(/^(?!default$)[\w-]+$/, 'must be letters, digits, - and _, and not "default"'),
      z.looseObject({ url: siteUrl }),
    )
    .default({}),
});

export const topSettings = siteSettings.extend(deploymentSettings.shape);

export type SiteSettings = z.output<typeof siteSettings>;
