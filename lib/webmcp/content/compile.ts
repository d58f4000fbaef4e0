import { covers } from "../core/paths";
import type { Site } from "../core/site";
import { shortHash } from "./hash";
import { bodyOf } from "./markdown/parser";
import { sectionsOf } from "./markdown/text";
import { type PageBody, type PageEntry, pathKey, type RoutePage, type SourcePage } from "./page";
import { indexSteps } from "./search/build";
import type { SearchDocument } from "./search/types";
import { type Catalog, packSnapshot, type Snapshot } from "./snapshot";
import { placeRoutes } from "./sources/routes/place";
import { atOnce, inTurns, type Steps } from "./steps";
import { arrange, uniquely } from "./tree";

const MAX_PAGES = 20_000;

/** Lets a source refuse a site that is too large before it reads any page. */
export function checkPageCount(count: number, origin: string): void {
  if (count <= MAX_PAGES) return;
  throw new Error(
    `${origin} has ${count} pages, and a site may have ${MAX_PAGES}. Split it into several sites, or leave pages out.`,
  );
}

/** A page as the search index reads it. */
export function searchDocument(
  page: Pick<SourcePage, "path" | "title" | "description" | "markdown">,
  prefix = "",
  body: PageBody = bodyOf(page.markdown),
): SearchDocument {
  const { path, title, description = "" } = page;
  const own = covers(prefix, path) ? path.slice(prefix.length) : path;
  return { path: own || "/", title, description, sections: sectionsOf(body) };
}

type Place = Pick<Site, "locale" | "prefix"> & { routes?: readonly RoutePage[] };

function* packSteps(
  source: Catalog,
  bodyAt: Snapshot["body"],
  offered: readonly RoutePage[],
  withheld: readonly string[] = [],
): Steps<Uint8Array> {
  const [catalog, routes] =
    offered.length + withheld.length > 0 ? placeRoutes(source, offered, withheld) : [source, []];
  checkPageCount(catalog.routes?.order.length ?? 0, "The site, with its hand-written pages,");
  const prefix = catalog.home.replace(/^\/$/, "");
  const bodies: PageBody[] = [];
  const documents: SearchDocument[] = [];
  for (const [number, page] of [...catalog.pages, ...(catalog.routes?.entries ?? [])].entries()) {
    const route = routes[number - catalog.pages.length];
    const body = route ? bodyOf(route.markdown) : bodyAt(number);
    bodies.push(body);
    documents.push(searchDocument({ ...page, markdown: body.markdown }, prefix, body));
    yield;
  }
  return packSnapshot(catalog, yield* indexSteps(documents, catalog.locale), bodies);
}

function* compileSteps(
  sourcePages: readonly SourcePage[],
  { locale, prefix, routes = [] }: Place,
): Steps<Uint8Array> {
  checkPageCount(sourcePages.length, "The site's content");
  const home = prefix || "/";
  const idOf = ({ id, path }: SourcePage): string | number => id ?? shortHash(pathKey(path));
  const placed = arrange(sourcePages, home, locale);
  uniquely(sourcePages, "id", (page) => String(idOf(page)));

  const rules = new Map<string, number>();
  const typeTitles = new Map<string, string>();
  const pages = placed.map((page): PageEntry => {
    const { path, title, description = "", type = "page", depth } = page;
    const key = JSON.stringify(page.rule);
    const rule = rules.get(key) ?? rules.size;
    rules.set(key, rule);
    if (page.typeTitle) typeTitles.set(type, page.typeTitle);
    const date = page.date === undefined ? undefined : new Date(page.date).toISOString();
    return { pageId: idOf(page), path, title, description, type, date, depth, rule };
  });

  const catalog: Catalog = {
    locale,
    home,
    pages,
    rules: [...rules.keys()].map((key) => JSON.parse(key)),
    typeTitles: [...typeTitles],
  };
  return yield* packSteps(catalog, (number) => bodyOf(placed[number]?.markdown ?? ""), routes);
}

/** Does all the parsing and indexing that a site's pages need. Runs on the server and in a browser. */
export function compileSnapshot(pages: readonly SourcePage[], site: Place): Uint8Array {
  return atOnce(compileSteps(pages, site));
}

/** Indexes a source's snapshot again, with the hand-written pages. Its own pages are not parsed again. */
export function addRoutes(
  source: Snapshot,
  routes: readonly RoutePage[],
  withheld?: readonly string[],
): Uint8Array {
  const { locale, home, pages, rules, typeTitles, body } = source;
  return atOnce(packSteps({ locale, home, pages, rules, typeTitles }, body, routes, withheld));
}

/** `compileSnapshot` on a running server, which goes on answering meanwhile. */
export function compileInBackground(pages: readonly SourcePage[], site: Place): Promise<Uint8Array> {
  return inTurns(compileSteps(pages, site));
}
