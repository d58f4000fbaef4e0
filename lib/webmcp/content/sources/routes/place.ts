import { shortHash } from "../../hash";
import { type PageEntry, pathKey, pathsAbove, type ReadRule, type RoutePage } from "../../page";
import type { Catalog } from "../../snapshot";
import { arrange } from "../../tree";
import { allows } from "../../visibility";

/**
 * The catalog with the hand-written pages placed among the source's, and those pages in their numbers' order.
 * The source's pages at the `withheld` paths get no place, so the site renders them and no tool finds them.
 */
export function placeRoutes(
  catalog: Catalog,
  offered: readonly RoutePage[],
  withheld: readonly string[],
): [Catalog, RoutePage[]] {
  const { pages, home, locale } = catalog;
  const numbers = new Map(pages.map(({ path }, at) => [pathKey(path), at]));
  const sourceAt = (path: string): PageEntry | undefined => pages[numbers.get(pathKey(path)) ?? -1];
  const rules: ReadRule[] = [...catalog.rules, { groups: [] }];
  const isOpen = (rule?: ReadRule): boolean =>
    !rule || (rule.until === undefined && allows(rule, [], Date.now()));
  // A restricted page keeps its place, so that no route lifts its restriction.
  const routes = offered.filter(({ path }) => isOpen(rules[sourceAt(path)?.rule ?? -1]));

  const entries = routes.map(({ path, title, description }): PageEntry => {
    const twin = sourceAt(path);
    const rule = [path, ...pathsAbove(path)].map(sourceAt).find(Boolean)?.rule ?? rules.length - 1;
    const fresh = { pageId: shortHash(pathKey(path)), type: "page", depth: 0 };
    return { ...fresh, ...twin, path, title, description: description || (twin?.description ?? ""), rule };
  });
  const shown = new Map([...pages, ...entries].map(({ path }, number) => [pathKey(path), { path, number }]));
  for (const key of withheld.map(pathKey)) if (shown.get(key)?.number === numbers.get(key)) shown.delete(key);
  const placed = arrange(
    [...shown].map(([key, { path }]) => ({
      path,
      origin: path,
      title: "",
      markdown: "",
      order: numbers.get(key),
    })),
    home,
    locale,
  );
  const order = placed.map(({ path }) => shown.get(pathKey(path))?.number ?? 0);
  return [
    { ...catalog, rules, routes: { entries, order, depths: placed.map(({ depth }) => depth) } },
    routes,
  ];
}
