import { createHash } from "node:crypto";
import { cleanPath } from "../../core/paths";
import type { Site } from "../../core/site";
import { type Caller, callerOf } from "../caller";
import { respond } from "../channels/respond";
import { outcomeOf } from "../gate/outcome";
import { looseLimit } from "../limits/loose";

/** With the five seconds that a switch takes to arrive, nothing is out of date for more than a minute. */
const MAX_AGE_SECONDS = 55;
const CORS = {
  "access-control-allow-origin": "*",
  "access-control-allow-methods": "GET",
  "access-control-allow-headers": "Content-Type, If-None-Match",
  "access-control-expose-headers": "ETag",
};
const countRead = looseLimit();

/** Writes a site's document, or gives undefined where the site has none. */
type Write = (site: Site) => Promise<string | undefined> | string | undefined;
type Handler = (request: Request) => Promise<Response>;

const notFound = (): Response =>
  new Response("Not found", { status: 404, headers: { ...CORS, "cache-control": "no-store" } });

/** A cache's key holds the Host and no forwarded header, so an answer that one of those changed is not shared. */
function cacheControl({ headers, url }: Request, { site }: Caller, path: string): string {
  const host = headers.get("host");
  const unforwarded = callerOf({ headers: new Headers(host ? { host } : {}), url }, path).site;
  return unforwarded.url === site.url
    ? `public, max-age=${MAX_AGE_SECONDS}, s-maxage=${MAX_AGE_SECONDS}`
    : `private, max-age=${MAX_AGE_SECONDS}`;
}

async function answer(request: Request, type: string, write: Write): Promise<Response> {
  const path = cleanPath(new URL(request.url).pathname);
  const caller = callerOf(request, path);
  if (!caller.site.enabled) return notFound();
  if (request.method === "OPTIONS") return new Response(null, { status: 204, headers: CORS });
  countRead(caller);
  const body = await write(caller.site);
  if (body === undefined) return notFound();

  const etag = `"${createHash("sha256").update(body).digest("base64url")}"`;
  const headers = {
    ...CORS,
    "content-type": type,
    "x-content-type-options": "nosniff",
    "cache-control": cacheControl(request, caller, path),
    vary: "X-Forwarded-Host",
    etag,
  };
  const isKnown = request.headers.get("if-none-match")?.includes(etag);
  return new Response(isKnown ? null : body, { status: isKnown ? 304 : 200, headers });
}

/** The handlers of a route that serves one public document for each site. It is never prerendered. */
export function publish(type: string, write: Write): { GET: Handler; OPTIONS: Handler } {
  const handle: Handler = (request) =>
    answer(request, type, write).catch((thrown) => respond(outcomeOf(thrown), CORS));
  return { GET: handle, OPTIONS: handle };
}
