import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contentFolder, flatten, startSite, withFrontMatter } from "@/test/support/content";

const files = {
  "index.md": "# Home\nWelcome.",
  "guides/index.md": withFrontMatter("title: Guides\norder: 1"),
  "guides/tea.md": withFrontMatter(
    "title: Tea\nid: 42\ntype: brew-guide\ndescription: Leaves.",
    "Intro.\n\n## Steep it\n\nUse a **warm** kettle.\n\n### Time\n\nLong.\n\n## Serve\n\nPour. <!-- zebra -->",
  ),
  "about & more.md": "# About\nWe sell a kettle.",
  "club/index.md": withFrontMatter("title: Club\ngroups: [members]\ntype: secret"),
  "club/lots.md": "# Lots\nA rare geisha.",
};
const paths = ({ pages, results }) => flatten(pages ?? results).map(({ path }) => path);

test("an agent searches, then reads only the section that it was pointed to", async () => {
  const { call } = await startSite(files);
  const { results } = await call("search", { query: "kettle", type: "Brew-Guide" });
  expect(results).toEqual([
    { pageId: 42, path: "/guides/tea", title: "Tea", section: "steep-it", snippet: "Use a warm kettle." },
  ]);
  expect(await call("page-content", { pageId: 42, section: "steep-it" })).toEqual({
    pageId: 42,
    path: "/guides/tea",
    title: "Tea",
    description: "Leaves.",
    type: "brew-guide",
    outline: [{ section: "time", title: "Time", level: 3 }],
    content: "## Steep it\n\nUse a **warm** kettle.\n\n### Time\n\nLong.\n\n",
  });
  expect(await call("search", { query: "zebra" })).toEqual({ results: [] });
});

test("a page is found by any spelling of its address, or by being the current one", async () => {
  const { call, callAs } = await startSite(files, { url: "https://example.com" });
  for (const slug of [
    "guides/tea",
    "/Guides/TEA/?a=1",
    "https://example.com/guides/tea",
    "http://localhost/guides/tea#x",
  ]) {
    expect((await call("page-content", { slug })).pageId).toBe(42);
  }
  expect((await call("page-content", { pageId: "42", section: "Steep it" })).content).toMatch(/^## Steep/);
  expect((await call("page-content", { slug: "/guides/tea#serve" })).content).toBe("## Serve\n\nPour.");
  expect((await call("page-content", { slug: "about%20%26%20more" })).title).toBe("About");
  expect((await callAs({ page: "/guides/tea" })("page-content")).pageId).toBe(42);
  expect((await call("page-content", { slug: "https://example.org/guides/tea" })).error.code).toBe(
    "page_not_found",
  );
});

test("a wrong slug, section or type gets the nearest right ones", async () => {
  const { call } = await startSite(files);
  expect((await call("page-content", { slug: "guide/tae" })).error.suggestions[0].path).toBe("/guides/tea");
  expect((await call("page-content", { pageId: 42, section: "srve" })).error.sections[0]).toBe("serve");
  expect((await call("search", { query: "a", type: "guide" })).error.types).toEqual(["brew-guide", "page"]);
});

test("a member gets the club's pages, and to others they do not exist", async () => {
  const { call, callAs } = await startSite(files);
  const member = callAs({ viewer: { id: "1", groups: ["members"] } });
  expect(paths(await member("search", { query: "geisha" }))).toEqual(["/club/lots"]);
  expect(paths(await member("navigation"))).toContain("/club/lots");
  expect(paths(await call("search", { query: "geisha" }))).toEqual([]);
  expect(paths(await call("navigation"))).toEqual(["/", "/guides", "/guides/tea", "/about & more"]);
  expect((await call("page-content", { slug: "club/lots" })).error.code).toBe("page_not_found");
  expect((await call("list-content-types")).types).toEqual([
    { type: "page", title: "Page", count: 3 },
    { type: "brew-guide", title: "Brew guide", count: 1 },
  ]);
});

test("requests past a tool's ceilings are clamped", async () => {
  const { call } = await startSite(files, {
    tools: { search: { maxResults: 1 }, navigation: { maxDepth: 1 } },
  });
  expect(await call("search", { query: "kettle", limit: 50 })).toMatchObject({
    results: [{}],
    cursor: expect.any(String),
  });
  expect((await call("navigation", { maxDepth: 9 })).pages[1]).toEqual({
    pageId: expect.any(String),
    path: "/guides",
    title: "Guides",
    childCount: 1,
  });
});

test.each([
  [{ bySlug: false }, { pageId: 42 }, { slug: "guides/tea" }],
  [{ byId: false }, { slug: "guides/tea" }, { pageId: 42 }],
])("page-content with %j neither advertises nor takes that lookup", async (own, on, off) => {
  const { app, call } = await startSite(files, { tools: { "page-content": own } });
  const { tools } = (await app.client().grant()).body;
  const { properties } = tools.find(({ name }) => name === "page-content").inputSchema;
  expect(Object.keys(properties)).toEqual([...Object.keys(on), "section", "cursor"]);
  expect((await call("page-content", on)).title).toBe("Tea");
  expect((await call("page-content", off)).error.code).toBe("invalid_input");
});

test("outside a build, an edit shows on the next call", async () => {
  const { call, dir } = await startSite(files);
  expect(paths(await call("search", { query: "welcome" }))).toEqual(["/"]);
  writeFileSync(join(dir, "new.md"), "Welcome too.");
  rmSync(join(dir, "index.md"));
  expect(paths(await call("search", { query: "welcome" }))).toEqual(["/new"]);
  writeFileSync(join(dir, "new.md"), withFrontMatter("draft: true", "Welcome too."));
  expect(paths(await call("search", { query: "welcome" }))).toEqual([]);
});

test("each site answers with its own pages, also from a folder inside another's", async () => {
  const dir = contentFolder({
    "tea.md": "# Tea",
    "de/index.md": "# Start",
    "de/tee.md": "# Tee",
    "fr/thé.md": "# Thé",
  });
  const sites = {
    de: { url: "/de", locale: "de", content: { dir: join(dir, "de") } },
    fr: { url: "https://example.fr", locale: "fr", content: { dir: join(dir, "fr"), basePath: "/docs" } },
  };
  const { call, callAs } = await startSite({}, { content: { dir }, sites });
  expect(paths(await call("navigation"))).toEqual(["/tea"]);
  expect(paths(await callAs({ host: "example.fr" })("navigation"))).toEqual(["/docs/thé"]);
  const german = callAs({ page: "/de" });
  expect(paths(await german("navigation"))).toEqual(["/de", "/de/tee"]);
  expect((await german("page-content")).title).toBe("Start");
  expect((await german("page-content", { slug: "tee" })).path).toBe("/de/tee");
});

test("a site with no pages gives empty answers", async () => {
  const { call } = await startSite({});
  expect(await call("search", { query: "tea" })).toEqual({ results: [] });
  expect(await call("navigation")).toEqual({ pages: [] });
  expect(await call("list-content-types")).toEqual({ types: [] });
  expect((await call("page-content")).error.code).toBe("page_not_found");
});
