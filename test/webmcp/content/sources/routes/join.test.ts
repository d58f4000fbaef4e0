import fc from "fast-check";
import { expect, test } from "vitest";
import { navigation } from "@/lib/webmcp/content/answers/navigation";
import { search } from "@/lib/webmcp/content/answers/search";
import { addRoutes, compileSnapshot } from "@/lib/webmcp/content/compile";
import { openSnapshot } from "@/lib/webmcp/content/snapshot";
import { withRoutes } from "@/lib/webmcp/content/sources/routes/join";
import { viewFor } from "@/lib/webmcp/content/visibility";

const site = { locale: "en", prefix: "" };
const bounds = { maxChars: 100_000, url: "", maxResults: 20, maxDepth: 4 };
const page = (path, markdown = "", more = {}) => ({
  path,
  origin: path,
  title: path,
  description: "",
  markdown,
  ...more,
});
const compile = (pages) => openSnapshot(compileSnapshot(pages, site));
const stored = (pages, routes) => openSnapshot(addRoutes(compile(pages), routes));
const hits = (snapshot, query, viewer = null) =>
  search(viewFor(snapshot, viewer), { query, limit: 20 }, bounds).results;

test("a route replaces a public page for the tools, and the site still renders its source alone", () => {
  const source = [page("/b", "old", { id: 7, type: "post", order: 1 }), page("/a"), page("/shop/guide")];
  const snapshot = stored(source, [page("/b", "new"), page("/shop")]);
  const whole = withRoutes(snapshot);
  expect(whole.pages.map(({ path, depth }) => [path, depth])).toEqual([
    ["/b", 1],
    ["/a", 1],
    ["/shop", 1],
    ["/shop/guide", 2],
  ]);
  expect(whole.pages[0]).toMatchObject({ pageId: 7, type: "post" });
  expect([hits(whole, "old"), hits(whole, "new")]).toMatchObject([[], [{ path: "/b" }]]);
  expect(snapshot.pages).toEqual(compile(source).pages);
  expect(snapshot.body(snapshot.byPath("/b")).markdown).toBe("old");
});

test.each([{ groups: ["members"] }, { publishDate: Date.now() + 1e9 }, { expiryDate: 1 }])(
  "no route at or below a page with %j is open to all",
  (restriction) => {
    const source = [page("/club", "secret", { restrictions: [restriction] }), page("/club/list", "secret")];
    const whole = withRoutes(stored(source, [page("/Club", "route"), page("/club/tool", "route")]));
    expect(viewFor(whole, null).pages).toEqual([]);
    const found = (query) => hits(whole, query, { groups: ["members"] }).map(({ path }) => path);
    if (restriction.groups)
      expect([found("secret"), found("route")]).toEqual([["/club", "/club/list"], ["/club/tool"]]);
  },
);

test("a withheld page still renders, and no tool finds it", () => {
  const snapshot = openSnapshot(addRoutes(compile([page("/a", "tea"), page("/team", "tea")]), [], ["/team"]));
  expect(hits(withRoutes(snapshot), "tea")).toMatchObject([{ path: "/a" }]);
  expect([withRoutes(snapshot).byPath("/team"), snapshot.byPath("/team")]).toEqual([undefined, 1]);
});

test("a page ranks and nests the same whether it is hand-written or Markdown", () => {
  const words = fc.array(fc.constantFrom("tea", "cup", "pot", "leaf"), { minLength: 1, maxLength: 8 });
  const path = fc
    .array(fc.constantFrom("a", "b", "c"), { maxLength: 3 })
    .map((parts) => `/${parts.join("/")}`);
  const pages = fc.uniqueArray(fc.tuple(path, words, fc.boolean()), {
    selector: ([own]) => own,
    maxLength: 12,
  });
  const parents = (nodes, parent = "") =>
    nodes.flatMap((node) => [`${parent} ${node.path}`, ...parents(node.children ?? [], node.path)]);
  fc.assert(
    fc.property(pages, (all) => {
      // No two pages have one length, so no two have one score.
      const made = all.map(([own, text], at) => page(own, text.join(" ") + " filler".repeat(at * 9)));
      const [routes, source] = [true, false].map((side) => made.filter((_, at) => all[at][2] === side));
      const answers = (snapshot) => [
        hits(snapshot, "tea pot"),
        parents(navigation(viewFor(snapshot, null), {}, bounds).pages).sort(),
      ];
      expect(answers(withRoutes(stored(source, routes)))).toEqual(answers(compile(made)));
      expect(
        Buffer.compare(compileSnapshot(source, { ...site, routes }), addRoutes(compile(source), routes)),
      ).toBe(0);
    }),
    { seed: 1, numRuns: 100 },
  );
});
