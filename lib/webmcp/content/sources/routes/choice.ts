// What `content.routes` and a route's address decide, before any HTML is read.
import { cleanPath, covers } from "../../../core/paths";
import { type Site, siteAt } from "../../../core/site";
import { HOME_ROUTE } from "../../locations";
import { pathKey } from "../../page";
import type { Snapshot } from "../../snapshot";

const SIGN_IN = /\/(sign|log)-?(in|up|out)(\/|$)/i;

/** "included": the owner vouches that anyone may read it. */
export type Choice = "excluded" | "sign-in" | "included" | "default";

/** The longest entry that names the path decides. Each list errs on the side of leaving a page out. */
export function choiceFor({ content, prefix }: Site, path: string): Choice {
  if (!content.routes) return "excluded";
  const page = pathKey(path);
  const longest = (entries: string[], isWide: (entry: string) => boolean): number => {
    const lengths = entries.flatMap((entry) => {
      const base = entry.replace(/\*$/, "");
      const paths = [base, prefix + base].map((each) => pathKey(cleanPath(each)));
      const hit = paths.findLast((each) => (isWide(entry) ? covers(each, page) : each === page));
      return hit?.length ?? [];
    });
    return Math.max(0, ...lengths);
  };
  const excluded = longest(content.routes.exclude, () => true);
  const included = longest(content.routes.include, (entry) => entry.endsWith("*"));
  if (excluded > 0 && excluded >= included) return "excluded";
  const isNamed = longest(content.routes.include, () => false) > 0;
  if (SIGN_IN.test(path) && !isNamed) return "sign-in";
  return included > 0 ? "included" : "default";
}

/** Whether the page at `path`, which the route `pattern` renders, is one of this site's hand-written pages. */
export function isHandWritten(
  { path, pattern }: { path: string; pattern: string },
  site: Site,
  sites: readonly [Site, ...Site[]],
  source: Pick<Snapshot, "byPath"> | undefined,
): boolean {
  const isInternal = ["/_webmcp", "/_not-found", "/_global-error", HOME_ROUTE].some((each) =>
    covers(each, path),
  );
  // A catch-all route at a source page's path only renders that page.
  const isSourcePage = pattern.includes("[...") && source?.byPath(path) !== undefined;
  return !isInternal && !isSourcePage && siteAt(sites, site.host, path).key === site.key;
}
