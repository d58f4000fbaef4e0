import { pathKey, pathsAbove, type ReadRule, type Restriction, type SourcePage } from "./page";

export interface PlacedPage extends SourcePage {
  depth: number;
  rule: ReadRule;
}

export function fold(restrictions: readonly Restriction[]): ReadRule {
  const starts = restrictions.flatMap(({ publishDate }) => publishDate ?? []);
  const ends = restrictions.flatMap(({ expiryDate }) => expiryDate ?? []);
  const groups = restrictions.flatMap(({ groups }) => (groups ? [groups] : []));
  return {
    groups: [...new Map(groups.map((list) => [JSON.stringify(list), list])).values()],
    from: starts.length > 0 ? Math.max(...starts) : undefined,
    until: ends.length > 0 ? Math.min(...ends) : undefined,
  };
}

/** Keys pages by something that no two may share. */
export function uniquely<Page extends SourcePage>(
  pages: readonly Page[],
  what: "path" | "id",
  keyOf: (page: Page) => string,
): Map<string, Page> {
  const found = new Map<string, Page>();
  for (const page of pages) {
    const twin = found.get(keyOf(page));
    if (twin) {
      throw new Error(
        `${twin.origin} and ${page.origin} have the same ${what}, "${keyOf(page)}". Give one of them another.`,
      );
    }
    found.set(keyOf(page), page);
  }
  return found;
}

/** Puts pages in navigation order, hands restrictions down, and drops the hidden ones. */
export function arrange(pages: readonly SourcePage[], home: string, locale: string): PlacedPage[] {
  const byPath = uniquely(pages, "path", ({ path }) => pathKey(path));
  const children = new Map<SourcePage | undefined, [SourcePage, ReadRule][]>();
  for (const page of pages) {
    const above = pathsAbove(pathKey(page.path)).flatMap((path) => byPath.get(path) ?? []);
    const restrictions = [page, ...above].flatMap((each) => each.restrictions ?? []);
    if (restrictions.some(({ hidden }) => hidden)) continue;
    const parent = above.find(({ path }) => path !== home);
    if (!children.has(parent)) children.set(parent, []);
    children.get(parent)?.push([page, fold(restrictions)]);
  }

  const { compare } = new Intl.Collator(locale, { numeric: true });
  const rank = ({ path, order }: SourcePage): number => (path === home ? -Infinity : (order ?? Infinity));
  const below = (parent: SourcePage | undefined, depth: number): PlacedPage[] =>
    (children.get(parent) ?? [])
      .sort(([a], [b]) => rank(a) - rank(b) || compare(a.path, b.path))
      .flatMap(([page, rule]) => [{ ...page, depth, rule }, ...below(page, depth + 1)]);
  return below(undefined, 1);
}
