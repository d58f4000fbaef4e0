import fc from "fast-check";
import { expect, test } from "vitest";
import { contentTypes } from "@/lib/webmcp/content/answers/content-types";
import { navigation } from "@/lib/webmcp/content/answers/navigation";
import { pageContent } from "@/lib/webmcp/content/answers/page-content";
import { search } from "@/lib/webmcp/content/answers/search";
import { compileSnapshot } from "@/lib/webmcp/content/compile";
import { openSnapshot } from "@/lib/webmcp/content/snapshot";
import { viewFor } from "@/lib/webmcp/content/visibility";

const snapshotOf = (pages) => openSnapshot(compileSnapshot(pages, { locale: "en", prefix: "" }));
const page = (path, ...restrictions) => ({ path, origin: path, title: path, markdown: "", restrictions });

const GROUPS = ["members", "staff", "press"];
const WORDS = ["harbour", "harvest", "kettle", "kestrel", "grinder", "roasting"];
const time = fc.integer({ min: 0, max: 10 });
const rarely = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, value);
const words = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 3 }).map((all) => all.join(" "));
const trees = fc.uniqueArray(
  fc.record({
    path: fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 3 }).map((parts) => `/${parts.join("/")}`),
    title: words,
    type: fc.constantFrom("guide", "post", "memo"),
    markdown: fc.tuple(words, words, words).map(([a, b, c]) => `${a}\n\n## ${b}\n\n${c}`),
    restrictions: fc.tuple(
      fc.record({
        groups: rarely(fc.subarray(GROUPS, { minLength: 1 })),
        publishDate: rarely(time),
        expiryDate: rarely(time),
        hidden: rarely(fc.boolean()),
      }),
    ),
  }),
  { selector: ({ path }) => path, maxLength: 14, size: "max" },
);

/** The rule in the manual's words, written apart from the code under test. */
function mayRead({ path }, pages, groups, now) {
  return pages
    .filter((above) => above.path === "/" || `${path}/`.startsWith(`${above.path}/`))
    .every(({ restrictions: [rule] }) => {
      if (rule.hidden || now < (rule.publishDate ?? 0) || now >= (rule.expiryDate ?? 99)) return false;
      return !rule.groups || rule.groups.some((group) => groups.includes(group));
    });
}

function everyAnswer(view, pages) {
  const options = { maxChars: 700, url: "", maxResults: 3, maxDepth: 4, page: null };
  return [
    contentTypes(view, {}, options),
    navigation(view, {}, options),
    navigation(view, { maxDepth: 4 }, options),
    ...[...WORDS, "harbuor", "kest", "kettle harvest"].map((query) => search(view, { query }, options)),
    ...pages.flatMap(({ id, path, type }) => [
      search(view, { query: "kettle", type }, options),
      navigation(view, { rootPageId: id }, options),
      pageContent(view, { pageId: id }, options),
      pageContent(view, { slug: path, section: "none" }, options),
      pageContent(view, { slug: `${path}x` }, options),
    ]),
  ];
}

test("every tool answers as it would on a site that held only the pages the viewer may read", () => {
  const visits = fc.array(fc.tuple(fc.subarray(GROUPS), time), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(trees, visits, (tree, visits) => {
      const pages = tree.map((each, id) => ({ ...each, id, origin: each.path }));
      const snapshot = snapshotOf(pages);
      for (const [groups, now] of visits) {
        const readable = pages.filter((each) => mayRead(each, pages, groups, now));
        const alone = snapshotOf(readable.map((each) => ({ ...each, restrictions: [] })));
        expect(everyAnswer(viewFor(snapshot, { groups }, now), pages)).toEqual(
          everyAnswer(viewFor(alone, null), pages),
        );
      }
    }),
    { seed: 7, numRuns: 150 },
  );
});

test("a view is shared by equal groups, until five minutes or the next date have passed", () => {
  const snapshot = snapshotOf([page("/a", { groups: ["a", "b"] }), page("/b", { publishDate: 400_000 })]);
  const first = viewFor(snapshot, { groups: ["a", "b"] }, 0);
  expect(viewFor(snapshot, { groups: ["b", "unused", "a"] }, 299_999)).toBe(first);
  const second = viewFor(snapshot, { groups: ["a", "b"] }, 300_000);
  expect(second).not.toBe(first);
  expect(viewFor(snapshot, { groups: ["a", "b"] }, 399_999)).toBe(second);
  expect(viewFor(snapshot, { groups: ["a", "b"] }, 400_000).pages).toHaveLength(2);
});

test("only so many views are kept", () => {
  const groups = Array.from({ length: 101 }, (_, n) => `g${n}`);
  const snapshot = snapshotOf([page("/a", { groups })]);
  const views = groups.map((group) => viewFor(snapshot, { groups: [group] }, 0));
  expect(viewFor(snapshot, { groups: ["g100"] }, 0)).toBe(views[100]);
  expect(viewFor(snapshot, { groups: ["g0"] }, 0)).not.toBe(views[0]);
});
