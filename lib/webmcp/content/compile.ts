import type { Site } from "../core/site";
import { shortHash } from "./hash";
import { bodyOf } from "./markdown/parser";
import { sectionsOf } from "./markdown/text";
import { type PageBody, type PageEntry, pathKey, type SourcePage } from "./page";
import { buildIndex } from "./search/build";
import type { SearchDocument } from "./search/types";
import { packSnapshot } from "./snapshot";
import { arrange, uniquely } from "./tree";

const MAX_PAGES = 20_000;
const TURN_MS = 20;

/** Lets a source refuse a site that is too large before it reads any page. */
export function checkPageCount(count: number, origin: string): void {
  if (count <= MAX_PAGES) return;
  throw new Error(
    `${origin} has ${count} pages, and a site may have ${MAX_PAGES}. Split it into several sites, or leave pages out.`,
  );
}

/** A page as the search index reads it. */
export function searchDocument(
  page: SourcePage,
  prefix = "",
  body: PageBody = bodyOf(page.markdown),
): SearchDocument {
  const { path, title, description = "" } = page;
  return { path: path.slice(prefix.length) || "/", title, description, sections: sectionsOf(body) };
}

type Place = Pick<Site, "locale" | "prefix">;

/** Yields wherever the work can pause. */
function* compileSteps(
  sourcePages: readonly SourcePage[],
  { locale, prefix }: Place,
): Generator<void, Uint8Array> {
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

  const bodies: PageBody[] = [];
  const documents: SearchDocument[] = [];
  for (const page of placed) {
    bodies.push(bodyOf(page.markdown));
    documents.push(searchDocument(page, prefix, bodies.at(-1)));
    yield;
  }
  return packSnapshot(
    {
      locale,
      home,
      pages,
      rules: [...rules.keys()].map((key) => JSON.parse(key)),
      typeTitles: [...typeTitles],
    },
    buildIndex(documents, locale),
    bodies,
  );
}

/** Does all the parsing and indexing that a site's pages need. Runs on the server and in a browser. */
export function compileSnapshot(pages: readonly SourcePage[], site: Place): Uint8Array {
  const steps = compileSteps(pages, site);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** The same on a running server, which goes on answering meanwhile. */
export async function compileInBackground(pages: readonly SourcePage[], site: Place): Promise<Uint8Array> {
  const steps = compileSteps(pages, site);
  for (let turnEnds = 0; ; ) {
    const { done, value } = steps.next();
    if (done) return value;
    if (performance.now() < turnEnds) continue;
    await new Promise((resolve) => setTimeout(resolve));
    turnEnds = performance.now() + TURN_MS;
  }
}
