// A third content source: pages from one JSON document at a URL. See docs/content-sources.md.
import { z } from "zod";
import { compileInBackground } from "@/lib/webmcp/content/compile";
import { builtRoutePages } from "@/lib/webmcp/content/file";
import { pathIn, type SourcePage } from "@/lib/webmcp/content/page";
import { openSnapshot, type Snapshot } from "@/lib/webmcp/content/snapshot";
import { routesSettings } from "@/lib/webmcp/core/settings/routes";
import type { Site } from "@/lib/webmcp/core/site";

export const feedSettings = z.strictObject({
  source: z.literal("feed"),
  url: z.url(),
  routes: routesSettings,
});

const time = z.iso.datetime().transform(Date.parse).optional();

// Strict, so that a misspelt restriction is an error and not a public page.
const item = z.strictObject({
  id: z.string(),
  path: z.string(),
  title: z.string(),
  markdown: z.string(),
  description: z.string().optional(),
  type: z.string().optional(),
  order: z.number().optional(),
  groups: z.array(z.string()).optional(),
  publishDate: time,
  expiryDate: time,
  hidden: z.boolean().optional(),
});

async function read(site: Site): Promise<Snapshot> {
  const { url } = feedSettings.parse(site.content);
  const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(5000) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const pages = z
    .array(item)
    .parse(await response.json())
    .map(({ groups, publishDate, expiryDate, hidden, ...page }): SourcePage => {
      const restrictions = [{ groups, publishDate, expiryDate, hidden }];
      return { ...page, path: pathIn(`${site.prefix}/${page.path}`), origin: page.id, restrictions };
    });
  return openSnapshot(await compileInBackground(pages, { ...site, routes: builtRoutePages(site) }));
}

const held = new Map<string, { until: number; snapshot: Promise<Snapshot> }>();

export function currentSnapshot(site: Site): Promise<Snapshot> {
  const known = held.get(site.key);
  if (known && Date.now() < known.until) return known.snapshot;
  // Concurrent calls share the promise, and a failure is not kept.
  const snapshot = read(site);
  held.set(site.key, { until: Date.now() + 60_000, snapshot });
  snapshot.catch(() => held.delete(site.key));
  return snapshot;
}
