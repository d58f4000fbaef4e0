import type { Harvest } from "./harvest";
import type { Omission } from "./html/read";

const MAX_PATHS = 12;

const REASONS: Record<Omission, string> = {
  proxy:
    'the proxy (or middleware) runs for them and may be a guard. Name those that anyone may read in content.routes.include, such as ["/pricing", "/docs/*"], or ["/*"] if it guards nothing',
  dynamic: "they render on request. Prerender them, or list them in content.routes.describe",
  noindex: "they are marked noindex",
  redirect: "they are redirected or rewritten",
  status: "they answer with an error",
  size: "their text is over 2 MB. Split them, or mark a part data-webmcp-ignore",
  "sign-in": "they are for signing in",
  excluded: "they are excluded",
};

/** What the build prints: how many pages were read, and why each of the others was not. */
export function reportOf(key: string, { pages, omitted, withheld }: Harvest): string {
  const guarded = [...new Set([...(omitted.get("proxy") ?? []), ...withheld])];
  const all = [...new Map(omitted).set("proxy", guarded)].filter(([, paths]) => paths.length > 0);
  const lines = all.map(([reason, paths]) => {
    const more = paths.length > MAX_PATHS ? ` and ${paths.length - MAX_PATHS} more` : "";
    return `  Left out ${paths.slice(0, MAX_PATHS).join(", ")}${more}: ${REASONS[reason]}.`;
  });
  return [`Hand-written pages of site "${key}": ${pages.length}`, ...lines].join("\n");
}
