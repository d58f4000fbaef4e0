import type { Caller } from "../caller";

/** Whether a browser sent the request from another origin. Other clients send neither header. */
export function isForeignOrigin(headers: Headers, { host, site }: Caller): boolean {
  const relation = headers.get("sec-fetch-site");
  if (relation) return relation !== "same-origin" && relation !== "none";
  const origin = headers.get("origin");
  if (origin === null) return false;
  // The scheme is not compared with the request's, which a proxy that ends TLS changes.
  return origin.replace(/^https?:\/\//, "") !== host && !`${site.url}/`.startsWith(`${origin}/`);
}
