import { env } from "../../env";
import { type Site, siteAt } from "../core/site";
import { clientAt } from "./address";
import { recent } from "./recent";
import { settings } from "./settings";
import { digest } from "./signing";
import { socketAddress } from "./socket-address";

export interface Caller {
  /** Its `url` is always set: from the settings, the platform or else the request. */
  site: Site;
  /** The host that the caller asked for, and its origin. */
  host: string;
  origin: string;
  /** A keyed hash of the client's address. The address itself goes no further than this file. */
  clientHash: string;
}

const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i;
const hashes = recent<string>();
const hops = env.onVercel ? Math.max(1, settings.trustedProxies) : settings.trustedProxies;

/** The pattern alone lets through what no URL can hold, such as port 99999 or 999.1.1.1. */
const isHost = (text: string): boolean => HOST.test(text) && URL.canParse(`http://${text}`);

/** What the outermost trusted proxy wrote. Entries before that are the client's own words. */
function forwarded(headers: Headers, name: string): string | undefined {
  if (hops === 0) return undefined;
  const entries = headers.get(name)?.split(",") ?? [];
  return entries[Math.max(0, entries.length - hops)]?.trim();
}

/** The one place that works out who is calling which site. `path` is a clean path on that site. */
export function callerOf({ headers, url }: { headers: Headers; url?: string }, path: string): Caller {
  const asked =
    forwarded(headers, "x-forwarded-host") ?? headers.get("host") ?? (url ? new URL(url).host : "");
  const host = isHost(asked) ? asked.toLowerCase() : "localhost";
  const origin = `${forwarded(headers, "x-forwarded-proto") === "https" ? "https" : "http"}://${host}`;
  const site = siteAt(settings.sites, host, path);
  const client = clientAt(forwarded(headers, "x-forwarded-for") ?? socketAddress(headers));
  return {
    site: site.url ? site : { ...site, url: origin + encodeURI(site.prefix) },
    host,
    origin,
    clientHash: hashes(client, () => digest("client", client)),
  };
}
