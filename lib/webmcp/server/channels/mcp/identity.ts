import type { Site } from "../../../core/site";

export interface Identity {
  name: string;
  title: string;
  version: string;
  websiteUrl: string;
}

/** A site's host name, in the characters that server cards and catalogs allow. */
export function domainOf({ url }: Site): string {
  return new URL(url).hostname.replace(/[^a-z\d.-]/g, "-");
}

/** What the server says of itself, in its card and to a client that connects. */
export function identityOf(site: Site): Identity {
  return {
    name: `${domainOf(site).split(".").reverse().join(".")}/${site.key}`,
    title: site.name,
    version: "1.0.0",
    websiteUrl: site.url,
  };
}
