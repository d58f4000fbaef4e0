// What every content source must do, seen through the tools.
import { expect, test } from "vitest";
import { allParts, flatten } from "./content";

const long = Array.from({ length: 300 }, (_, at) => `Paragraph ${at} of the almanac.`).join("\n\n");

/** The site that a source under test must yield. */
export const contractPages = [
  { id: "home", path: "/", title: "Home", markdown: "Welcome." },
  { id: "guides", path: "/guides", title: "Guides", order: 1, markdown: "How to brew." },
  {
    id: "tea",
    path: "/guides/tea",
    title: "Tea",
    type: "guide",
    description: "Leaves.",
    markdown: "Intro.\n\n## Steep it\n\nUse a **warm** kettle.",
  },
  { id: "kettle", path: "/guides/kettle", title: "Kettle", type: "guide", markdown: "Descale it." },
  { id: "almanac", path: "/almanac", title: "Almanac", markdown: long },
  { id: "club", path: "/club", title: "Club", groups: ["members"], markdown: "A geisha." },
  { id: "lots", path: "/club/lots", title: "Lots", type: "guide", markdown: "Another geisha." },
  {
    id: "soon",
    path: "/soon",
    title: "Soon",
    publishDate: "2999-01-01T00:00:00.000Z",
    markdown: "A geisha.",
  },
  { id: "over", path: "/over", title: "Over", expiryDate: "2001-01-01T00:00:00.000Z", markdown: "A geisha." },
  { id: "draft", path: "/draft", title: "Draft", hidden: true, markdown: "A geisha." },
].map((page) => ({ type: "page", ...page }));

const paths = ({ pages, results }) => flatten(pages ?? results).map(({ path }) => path);

async function allPages(call, rootPageId) {
  const parts = await allParts((input) => call("navigation", input), { rootPageId, maxDepth: 1 });
  const pages = [];
  for (const page of parts.flatMap((part) => part.pages)) {
    pages.push(page, ...(page.childCount ? await allPages(call, page.pageId) : []));
  }
  return pages;
}

/** Holds for any content, and changes none. `start` resolves with `{ call }`. */
export function readOnlyContract(start) {
  const sample = (pages) => pages.filter((_, at) => at % Math.ceil(pages.length / 25) === 0);

  test("navigation and list-content-types count the same pages, each once", async () => {
    const { call } = await start();
    const pages = await allPages(call);
    const parts = await allParts((input) => call("list-content-types", input), {});
    expect(pages.length).toBeGreaterThan(0);
    expect(new Set(pages.map(({ path }) => path)).size).toBe(pages.length);
    expect(parts.flatMap(({ types }) => types).reduce((sum, { count }) => sum + count, 0)).toBe(pages.length);
  });

  test("a page is the same by id and by path, as Markdown, within maxChars", async () => {
    const { call } = await start();
    for (const { pageId, path } of sample(await allPages(call))) {
      const page = await call("page-content", { pageId });
      expect(page).toMatchObject({ pageId, path });
      expect(await call("page-content", { slug: path })).toEqual(page);
      expect(page.content).not.toMatch(/\[object Object\]|[\ufdd0-\ufdef]/);
      expect(JSON.stringify(page).length).toBeLessThanOrEqual(4000);
    }
  });

  test("search finds a page by its title", async () => {
    const { call } = await start();
    for (const { pageId, title } of sample(await allPages(call))) {
      const parts = await allParts((input) => call("search", input), { query: title, limit: 20 });
      expect(
        parts.flatMap(({ results }) => results.map((hit) => hit.pageId)),
        title,
      ).toContain(pageId);
    }
  });

  test("what does not exist is not found, however it is spelt", async () => {
    const { call } = await start();
    for (const input of [
      { pageId: "../../assets" },
      { pageId: '{"$ne":""}' },
      { slug: "/no/such/page?a=1" },
    ]) {
      expect((await call("page-content", input)).error.code).toBe("page_not_found");
    }
  });
}

/** `start` serves `contractPages` from the source, and resolves with `{ call, callAs }`. */
export function sourceContract(start) {
  readOnlyContract(start);

  test("search ranks a title first, reads body text, and filters by type", async () => {
    const { call } = await start();
    expect((await call("search", { query: "kettle" })).results).toEqual([
      { pageId: "kettle", path: "/guides/kettle", title: "Kettle", snippet: "Descale it." },
      {
        pageId: "tea",
        path: "/guides/tea",
        title: "Tea",
        section: "steep-it",
        snippet: "Use a warm kettle.",
      },
    ]);
    expect(paths(await call("search", { query: "kettle", type: "page" }))).toEqual([]);
  });

  test("page-content reads the current page, with its outline", async () => {
    const { callAs } = await start();
    expect(await callAs({ page: "/guides/tea" })("page-content")).toEqual({
      pageId: "tea",
      path: "/guides/tea",
      title: "Tea",
      description: "Leaves.",
      type: "guide",
      outline: [{ section: "steep-it", title: "Steep it", level: 2 }],
      content: "Intro.\n\n## Steep it\n\nUse a **warm** kettle.",
    });
  });

  test("a long page comes whole, in parts", async () => {
    const { call } = await start();
    const parts = await allParts((input) => call("page-content", input), { slug: "almanac" });
    expect(parts.length).toBeGreaterThan(2);
    expect(parts.map(({ content }) => content).join("")).toBe(long);
  });

  test("groups, dates and hiding hold in every tool, for the pages below too", async () => {
    const { call, callAs } = await start();
    expect(paths(await call("navigation"))).toEqual([
      "/",
      "/guides",
      "/guides/kettle",
      "/guides/tea",
      "/almanac",
    ]);
    expect(paths(await call("search", { query: "geisha" }))).toEqual([]);
    for (const pageId of ["club", "lots", "soon", "over", "draft"]) {
      expect((await call("page-content", { pageId })).error.code).toBe("page_not_found");
    }
    expect((await call("list-content-types")).types).toEqual([
      { type: "page", title: "Page", count: 3 },
      { type: "guide", title: "Guide", count: 2 },
    ]);
    const member = callAs({ viewer: { id: "1", groups: ["members"] } });
    expect(paths(await member("search", { query: "geisha" })).sort()).toEqual(["/club", "/club/lots"]);
  });
}
