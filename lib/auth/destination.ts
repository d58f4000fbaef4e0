const HERE = "http://here.invalid";

/** Where to go after signing in: `next` if it is a path on this site, and else the account page. */
export function destination(next: unknown): string {
  const url = typeof next === "string" && next.startsWith("/") ? URL.parse(next, HERE) : null;
  // "/.//host" stays on this origin, and yet its path would lead a browser to another.
  if (url?.origin !== HERE || url.pathname.startsWith("//")) return "/account";
  return url.pathname + url.search + url.hash;
}
