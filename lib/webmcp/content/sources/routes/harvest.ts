import type { Site } from "../../../core/site";
import { checkPageCount } from "../../compile";
import type { RoutePage } from "../../page";
import type { Snapshot } from "../../snapshot";
import { choiceFor, isHandWritten } from "./choice";
import { type Omission, type Reading, readHtml, saysNoindex } from "./html/read";
import { type BuiltRoute, builtRoutes } from "./output";
import { routePages } from "./pages";
import { type Obstacle, obstacles } from "./routing";

export interface Harvest {
  pages: RoutePage[];
  /** The paths that were left out, by reason. */
  omitted: Map<Omission, string[]>;
  /** The source's public pages that the proxy singles out. The tools leave them out too. */
  withheld: string[];
  /** How many of the source's public pages lie behind a proxy that runs for any page. They stay in. */
  unchecked: number;
}

type Source = Pick<Snapshot, "byPath" | "pages" | "rules">;

/** A matcher for some paths is likely a guard. One for every path says nothing of a page with front matter. */
function guardedPages(
  source: Source | undefined,
  site: Site,
  obstaclesAt: (path: string) => Obstacle[],
): Pick<Harvest, "withheld" | "unchecked"> {
  const isProxied = (path: string): boolean => obstaclesAt(path).includes("proxy");
  const paths = (source?.pages ?? [])
    .filter(({ rule }) => source?.rules[rule]?.groups.length === 0)
    .map(({ path }) => path)
    .filter((path) => isProxied(path) && choiceFor(site, path) !== "included");
  return isProxied(`${site.prefix}/any-page-at-all`)
    ? { withheld: [], unchecked: paths.length }
    : { withheld: paths, unchecked: 0 };
}

function readRoute({ path, read }: BuiltRoute, site: Site, [obstacle]: Obstacle[]): Reading | Omission {
  const choice = choiceFor(site, path);
  if (choice === "excluded" || choice === "sign-in") return choice;
  if (!read) return "dynamic";
  if (obstacle && !(obstacle === "proxy" && choice === "included")) return obstacle;
  const { html, status, headers } = read();
  if (status !== 200) return status < 400 ? "redirect" : "status";
  return saysNoindex(String(headers["x-robots-tag"] ?? "")) ? "noindex" : readHtml(html, path);
}

/** A site's hand-written pages, from the build in `dir`. `source` holds the pages that its content source has. */
export function harvest(
  dir: string,
  site: Site,
  sites: readonly [Site, ...Site[]],
  source?: Source,
): Harvest {
  const routes = builtRoutes(dir).filter((route) => isHandWritten(route, site, sites, source));
  const wanted = routes.filter(({ path }) => choiceFor(site, path) !== "excluded");
  checkPageCount(wanted.length, `The app folder, for the site "${site.key}",`);
  const obstaclesAt = obstacles(dir, site.host);
  const readings: Reading[] = [];
  const omitted = new Map<Omission, string[]>();
  const described = new Set(routePages([], site).map(({ path }) => path));
  for (const route of routes) {
    const result = readRoute(route, site, obstaclesAt(route.path));
    // A copy, since a slice of a string keeps all of the page's HTML in memory.
    if (typeof result !== "string") readings.push(structuredClone({ ...result, links: [] }));
    else if (!described.has(route.path)) {
      if (!omitted.has(result)) omitted.set(result, []);
      omitted.get(result)?.push(route.path);
    }
  }
  return { pages: routePages(readings, site), omitted, ...guardedPages(source, site, obstaclesAt) };
}
