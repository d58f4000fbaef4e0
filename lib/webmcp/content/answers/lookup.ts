import { distance } from "fastest-levenshtein";
import { type Failure, toolError } from "../../core/failure";
import { type PageEntry, pathIn } from "../page";
import { pageIn, type View } from "../visibility";
import { type Bounds, fitted, label } from "./fit";

export interface Found {
  number: number;
  page: PageEntry;
}

/** The few items whose names are most like the one asked for. */
export function nearest<Item>(asked: string, items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const wanted = asked.slice(0, 100).toLowerCase();
  return items
    .map((item) => {
      const name = nameOf(item).toLowerCase();
      const gap = distance(wanted, name) / Math.max(wanted.length, name.length, 1);
      return { item, gap: name.includes(wanted) ? gap / 4 : gap };
    })
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 5)
    .map(({ item }) => item);
}

function found(view: View, number: number | undefined): Found | undefined {
  const page = pageIn(view, number);
  return page && number !== undefined ? { number, page } : undefined;
}

function notFound(view: View, { maxChars }: Bounds, path?: string): Failure {
  const similar = path === undefined ? [] : nearest(path, view.pages, (page) => page.path).slice(0, 3);
  const failure = (count: number): Failure =>
    toolError("There is no such page. Find it with search or navigation.", {
      code: "page_not_found",
      ...(count > 0 && { suggestions: similar.slice(0, count).map((page) => label(page, maxChars)) }),
    });
  return fitted(similar.length, maxChars, failure);
}

export function findById(view: View, site: Bounds, id: string | number): Found | Failure {
  return found(view, view.snapshot.byId(id)) ?? notFound(view, site);
}

/** Takes a path with or without its slashes and the site's prefix, or a full URL of this site. */
export function findBySlug(
  view: View,
  site: Bounds & { host?: string | null },
  slug: string,
): Found | Failure {
  const url = /^https?:\/\//i.test(slug) && URL.canParse(slug) ? new URL(slug) : undefined;
  if (url && site.url && url.host !== new URL(site.url).host && url.host !== site.host) {
    return toolError("That address is on another site. Give a path of this one.", { code: "page_not_found" });
  }
  const given = url?.pathname ?? slug;
  const { byPath, home } = view.snapshot;
  return (
    found(view, byPath(pathIn(given))) ??
    found(view, byPath(pathIn(`${home}/${given}`))) ??
    notFound(view, site, pathIn(given))
  );
}
