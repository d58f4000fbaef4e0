import fc from "fast-check";
import { expect, test } from "vitest";
import { contentTypes } from "@/lib/webmcp/content/answers/content-types";
import { navigation } from "@/lib/webmcp/content/answers/navigation";
import { pageContent } from "@/lib/webmcp/content/answers/page-content";
import { search } from "@/lib/webmcp/content/answers/search";
import { allParts, flatten, viewOf } from "@/test/support/content";

const defaults = { maxChars: 4000, url: "", maxResults: 20, maxDepth: 4, page: "/a" };

async function partsWithin(maxChars, answer, view, input) {
  const parts = await allParts((given) => answer(view, given, { ...defaults, maxChars }), input);
  for (const part of parts) {
    expect(part.isError).toBeUndefined();
    expect(JSON.stringify(part).length).toBeLessThanOrEqual(maxChars);
  }
  return parts;
}

test("a page's parts each fit, and joined are the whole page", async () => {
  const piece = fc.constantFrom(
    "word ",
    "\n\n",
    "\n## Head\n",
    "\n### Deep\n",
    '"\\',
    "😀".repeat(90),
    "東".repeat(300),
  );
  const text = fc.array(piece, { maxLength: 150, size: "max" }).map((pieces) => pieces.join(""));
  await fc.assert(
    fc.asyncProperty(text, text, fc.integer({ min: 500, max: 5000 }), async (markdown, title, maxChars) => {
      const view = viewOf([{ path: "/a", title, description: title, markdown }]);
      const parts = await partsWithin(maxChars, pageContent, view, {});
      expect(parts.map(({ content }) => content).join("")).toBe(markdown);
      expect(parts.every(({ content }) => content.isWellFormed())).toBe(true);
    }),
    { seed: 5, numRuns: 150 },
  );
});

test("a long outline loses its deepest level first, then goes on in the next part", async () => {
  const markdown = Array.from({ length: 200 }, (_, n) => `## Part ${n}\n### Detail\nText.\n`).join("");
  const view = viewOf([{ path: "/a", title: "A", markdown }]);
  const parts = await partsWithin(4000, pageContent, view, {});
  expect(parts.flatMap(({ outline }) => outline.map(({ section }) => section))).toEqual(
    Array.from({ length: 200 }, (_, n) => `part-${n}`),
  );
  expect(pageContent(view, { section: "part-199" }, defaults).outline).toEqual([
    { section: "detail-199", title: "Detail", level: 3 },
  ]);
});

test("navigation reaches each of 10,000 pages once, by cursor and by depth", async () => {
  const paths = Array.from({ length: 10_000 }, (_, n) =>
    n < 5000 ? `/${[...n.toString(4)].join("/")}` : `/0/flat-${n}`,
  );
  const view = viewOf(paths.map((path) => ({ path, title: path, markdown: "" })));
  const seen = [];
  async function walk(rootPageId, depth) {
    const parts = await partsWithin(4000, navigation, view, { rootPageId, maxDepth: 99 });
    for (const { pageId, path, childCount } of flatten(parts.flatMap(({ pages }) => pages))) {
      seen.push(path);
      if (childCount && path.split("/").length - 1 === depth) await walk(pageId, depth + 4);
    }
  }
  await walk(undefined, 4);
  expect(seen.sort()).toEqual(paths.sort());

  // Asked for no depth, it gives the deepest overview that is whole.
  expect(navigation(view, {}, defaults).pages.map(({ childCount }) => childCount)).toEqual([5000, 4, 4, 4]);
});

test("search results and types page through without a gap or a repeat", async () => {
  const markdown = "A kettle on the stove. ".repeat(40);
  const pages = Array.from({ length: 60 }, (_, n) => ({
    path: `/guides/p${n}`,
    title: `Page ${n}`,
    type: `t${n}`,
    markdown,
  }));
  const view = viewOf(pages);
  for (const maxChars of [500, 4000]) {
    const found = await partsWithin(maxChars, search, view, { query: "kettle", limit: 999 });
    expect(found.flatMap(({ results }) => results.map(({ path }) => path)).sort()).toEqual(
      pages.map(({ path }) => path).sort(),
    );
    const types = await partsWithin(maxChars, contentTypes, view, {});
    expect(new Set(types.flatMap((part) => part.types.map(({ type }) => type))).size).toBe(60);
  }
  expect(JSON.stringify(search(view, { query: "kettle" }, defaults)).length).toBeLessThan(1600);
});
