import type { Rule } from "../advertised";
import { cleanPath } from "../paths";
import type { Site } from "../site";
import { isRecord } from "../unknown";
import { checkSettings, settingsError } from "./check";
import { type SiteSettings, siteSettings, topSettings } from "./schema";

/** A block of `tools` and `browserTools`, as the user wrote it. */
export interface Layer extends Pick<SiteSettings, "tools" | "browserTools"> {
  /** The block's place in the file: "" at the top level, else such as `sites.de.pages["/shop"].` */
  place: string;
  path?: string;
}

export interface Settings {
  apiBasePath: string;
  trustedProxies: number;
  logRetentionDays: number;
  /** The default site comes first. */
  sites: [Site, ...Site[]];
  layers: Layer[];
}

function inherit(base: unknown, own: unknown): unknown {
  if (!isRecord(base) || !isRecord(own)) return own ?? base;
  // Another content source has other keys.
  if (own.source !== undefined && own.source !== base.source) return own;
  return {
    ...base,
    ...Object.fromEntries(Object.keys(own).map((key) => [key, inherit(base[key], own[key])])),
  };
}

/** A block, then its page rules from the widest to the narrowest. */
function layersOf({ tools, browserTools, pages }: SiteSettings, place: string): Layer[] {
  const pageLayers = Object.entries(pages).map(([path, block]) => ({
    ...block,
    place: `${place}pages["${path}"].`,
    path: cleanPath(path),
  }));
  return [{ tools, browserTools, place }, ...pageLayers.sort((a, b) => a.path.length - b.path.length)];
}

function toSite(key: string, settings: SiteSettings, layers: Layer[], fallbackOrigin: string): Site {
  const { url = "/", tools: _tools, browserTools: _browserTools, pages: _pages, ...values } = settings;
  const address = url.startsWith("/") ? undefined : new URL(url);
  const prefix = cleanPath(address?.pathname ?? url).replace(/^\/$/, "");
  const origin = address?.origin ?? fallbackOrigin;
  const rules = layers
    .toSorted((a, b) => Number(Boolean(a.path)) - Number(Boolean(b.path)))
    .map(({ place, path, tools, browserTools }): Rule => {
      return { source: `${place}tools`, path, tools: { ...browserTools, ...tools } };
    });
  return {
    ...values,
    key,
    host: address?.host ?? "",
    prefix,
    url: origin && origin + encodeURI(prefix),
    rules,
  };
}

/** Checks webmcp.config.ts and fills in its defaults. `platformUrl` stands in for a missing `url`. */
export function resolveSettings(config: unknown, platformUrl = ""): Settings {
  const { apiBasePath, trustedProxies, logRetentionDays, sites, ...top } = checkSettings(topSettings, config);
  const topLayers = layersOf(top, "");
  const main = toSite("default", top, topLayers, platformUrl);
  const settings: Settings = {
    apiBasePath,
    trustedProxies,
    logRetentionDays,
    sites: [main],
    layers: [...topLayers],
  };
  const inherited = { ...top, tools: {}, browserTools: {}, pages: {} };

  for (const [key, overrides] of Object.entries(sites)) {
    const own = checkSettings(siteSettings, inherit(inherited, overrides), ["sites", key]);
    const layers = layersOf(own, `sites.${key}.`);
    const site = toSite(key, own, [...topLayers, ...layers], main.url && new URL(main.url).origin);
    const twin = settings.sites
      .slice(1)
      .find((other) => other.host === site.host && other.prefix === site.prefix);
    if (twin)
      throw settingsError([`sites.${key}.url is also the url of sites.${twin.key}. Give each its own.`]);
    settings.sites.push({ ...site, enabled: main.enabled && site.enabled });
    settings.layers.push(...layers);
  }
  return settings;
}
