import { type Site, siteAt } from "../../core/site";
import { settings } from "../settings";

/**
 * A site, then the enabled sites under other prefixes of its host. Crawlers look for robots.txt and the
 * catalog only at a host's root, so those name them all.
 */
export function withNeighbours(site: Site): Site[] {
  const { host, origin } = new URL(site.url);
  const others = settings.sites
    .filter((other) => other.enabled && other.key !== site.key)
    .filter((other) => siteAt(settings.sites, host, other.prefix || "/").key === other.key)
    .filter((other) => (other.host || settings.sites[0].host) === (site.host || settings.sites[0].host))
    .map((other) => ({ ...other, url: other.url || origin + encodeURI(other.prefix) }));
  return [site, ...others];
}
