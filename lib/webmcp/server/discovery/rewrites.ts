import type { Site } from "../../core/site";

/** What every site has below its prefix, and the route that answers it. */
const ROUTES = {
  "/mcp": "/mcp",
  "/mcp/server-card": "/mcp/server-card",
  "/.well-known/webmcp": "/.well-known/webmcp",
  "/.well-known/webmcp.json": "/.well-known/webmcp.json",
  "/.well-known/ai-catalog.json": "/.well-known/ai-catalog.json",
  "/llms.txt": "/llms.txt",
  "/sitemap.xml": "/_webmcp/sitemap",
};

/**
 * Rewrites for `afterFiles`, where a sitemap or robots.txt of the site's own comes first.
 * A route still sees the path that was asked for, which tells it the site.
 */
export function discoveryRewrites(sites: readonly Site[]): { source: string; destination: string }[] {
  const prefixes = sites.flatMap(
    ({ prefix }) => encodeURI(prefix.slice(1)).replace(/[.()*+$]/g, "\\$&") || [],
  );
  // All prefixes share a pattern, since Next.js compiles every rewrite anew for each request to a dynamic route.
  const bases = prefixes.length > 0 ? ["", `/(${prefixes.join("|")})`] : [""];
  const perSite = bases.flatMap((base) =>
    Object.entries(ROUTES).map(([path, destination]) => ({ source: base + path, destination })),
  );
  return [
    ...perSite.filter(({ source, destination }) => source !== destination),
    { source: "/robots.txt", destination: "/_webmcp/robots" },
  ];
}
