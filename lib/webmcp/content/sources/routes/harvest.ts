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
  /** The source's public pages that the proxy may guard. The tools leave them out too. */
  withheld: string[];
}

type Source = Pick<Snapshot, "byPath" | "pages" | "rules">;

function guardedPages(
  source: Source | undefined,
  site: Site,
  obstaclesAt: (path: string) => Obstacle[],
): string[] {
  return (source?.pages ?? [])
    .filter(({ rule }) => source?.rules[rule]?.groups.length === 0)
    .map(({ path }) => path)
    .filter((path) => obstaclesAt(path).includes("proxy") && choiceFor(site, path) !== "included");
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
  return { pages: routePages(readings, site), omitted, withheld: guardedPages(source, site, obstaclesAt) };
}
