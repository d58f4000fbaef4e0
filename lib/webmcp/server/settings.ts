import config from "../../../webmcp.config";
import { env } from "../../env";
import { suggest } from "../core/nearest";
import { resolveSettings, type Settings } from "../core/settings/resolve";
import type { Site } from "../core/site";

export const settings: Settings = resolveSettings(config, env.platformUrl);

/** A site by its key under `sites`. */
export function getSite(key = "default"): Site {
  const site = settings.sites.find((candidate) => candidate.key === key);
  if (site) return site;
  const keys = settings.sites.map((known) => known.key);
  throw new Error(`webmcp.config.ts has no site "${key}".${suggest(key, keys)}`);
}

/** Whether a page's site is known without reading the request, which lets the page stay static. */
export const hasOneHost = settings.sites.every(({ host }) => !host || host === settings.sites[0].host);
