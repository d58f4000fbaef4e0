import { createHash } from "node:crypto";
import { env } from "../../../../../env";
import { cleanPath } from "../../../../core/paths";
import { builtRoutePages } from "../../../file";
import type { RoutePage } from "../../../page";
import type { Stack, StackSite } from "../stack";

/** Which copy of the stack a site reads, and how that copy is made. */
export interface Copy {
  key: string;
  /** Stays the same from one deploy to the next. */
  siteId: string;
  stack: Stack;
  locale: string;
  prefix: string;
  mount: string;
  routes: RoutePage[];
}

export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url");
}

const copies = new WeakMap<StackSite["content"], Copy>();

/** All that shapes a copy is in its key, so another environment, other settings or other code make their own. */
export function copyOf(site: StackSite): Copy {
  const { content, locale, prefix } = site;
  const known = copies.get(content);
  if (known) return known;
  const credentials = env.contentstack;
  const { deliveryToken: _token, ...address } = credentials;
  const routes = builtRoutePages(site);
  const key = hashOf([
    env.environment,
    process.env.WEBMCP_CONTENT_CODE,
    address,
    content,
    locale,
    prefix,
    routes,
  ]);
  const copy = {
    key,
    siteId: hashOf([env.environment, site.key, address, content.branch, content.locale]),
    stack: { ...content, credentials },
    locale,
    prefix,
    routes,
    mount: cleanPath(prefix + content.basePath),
  };
  copies.set(content, copy);
  return copy;
}
