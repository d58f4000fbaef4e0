import type { Rule } from "./advertised";
import { covers } from "./paths";
import type { MarkdownSettings } from "./settings/content";
import type { SiteSettings } from "./settings/schema";

/** A site's settings, with all that it inherits filled in. */
export interface Site extends Omit<SiteSettings, "url" | "tools" | "browserTools" | "pages"> {
  /** Its key under `sites`, or "default". */
  key: string;
  /** The host of its `url`; "" when it has none of its own. */
  host: string;
  /** The path of its `url`, such as "/de"; "" at the root. */
  prefix: string;
  /** Its public address, prefix included, with no trailing slash. "" until a request tells, if no setting does. */
  url: string;
  rules: Rule[];
}

export type MarkdownSite = Site & { content: MarkdownSettings };

/** Markdown is read by the build. Any other source is read at run time, so its pages are never static. */
export function usesMarkdown(site: Site): site is MarkdownSite {
  return site.content.source === "markdown";
}

/** A site's host may leave out the port. */
function isHostOf(site: Site, host: string): boolean {
  return site.host === host || site.host === host.replace(/\.?(:\d+)?$/, "");
}

/**
 * The site that a host and a clean path belong to: the longest match, or else the default site.
 * A host that no site names, such as localhost or a preview's, stands for the default site's host.
 */
export function siteAt(sites: readonly [Site, ...Site[]], host: string, path: string): Site {
  const [main] = sites;
  const named = sites.find((site) => site.host && isHostOf(site, host))?.host ?? main.host;
  let best: Site | undefined;
  for (const site of sites) {
    const matches = (site.host || main.host) === named && covers(site.prefix, path);
    if (matches && site.prefix.length >= (best?.prefix.length ?? 0)) best = site;
  }
  return best ?? main;
}
