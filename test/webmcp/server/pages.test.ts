import { expect, test, vi } from "vitest";
import { startSite, withFrontMatter } from "@/test/support/content";

const files = {
  "index.md": "# Home",
  "blog/old.md": withFrontMatter("publishDate: 2001-01-01\ntype: post"),
  "blog/offer.md": withFrontMatter("expiryDate: 2999-01-01"),
  "blog/soon.md": withFrontMatter("publishDate: 2999-01-01"),
  "club.md": withFrontMatter("groups: [members]"),
  "help/index.md": "",
  "help/a/index.md": "",
  "help/a/b.md": "",
};

/** `dynamic` counts the calls that would keep a route from being static. */
async function start(viewer = null) {
  const dynamic = vi.fn(async () => new Headers({ "x-test-viewer": JSON.stringify(viewer) }));
  vi.doMock("next/headers", () => ({ headers: dynamic }));
  vi.doMock("next/server", async (original) => ({ ...(await original()), connection: dynamic }));
  await startSite(files);
  const { getPage, listPages } = await import("@/lib/webmcp/server/pages");
  return { getPage, dynamic, list: async (options) => (await listPages(options)).map(({ path }) => path) };
}

test("public pages and a static menu leave a route static", async () => {
  const { getPage, list, dynamic } = await start({ id: "1", groups: ["members"] });
  expect(await getPage("blog/old/")).toMatchObject({ path: "/blog/old", markdown: "Text.", isPublic: true });
  expect(await list({ audience: "static", depth: 1 })).toEqual(["/", "/blog/old", "/help"]);
  expect(await list({ under: "/help", depth: 1 })).toEqual(["/help/a"]);
  expect(await list({ under: "/help" })).toEqual(["/help/a", "/help/a/b"]);
  expect(await list({ type: "post" })).toEqual(["/blog/old"]);
  expect(dynamic).not.toHaveBeenCalled();
});

test.each([
  ["/club", null],
  ["/blog/soon", null],
  ["/missing", null],
  ["/blog/offer", expect.objectContaining({ isPublic: false })],
])("%s is decided for each request", async (path, expected) => {
  const { getPage, dynamic } = await start();
  expect(await getPage(path)).toEqual(expected);
  expect(dynamic).toHaveBeenCalled();
});

test("a list follows its audience", async () => {
  const { list, dynamic } = await start({ id: "1", groups: ["members"] });
  expect(await list({ under: "/blog", audience: "anonymous" })).toEqual(["/blog/offer", "/blog/old"]);
  expect(dynamic).toHaveBeenCalled();
  expect(await list({ audience: "anonymous" })).not.toContain("/club");
  expect(await list()).toContain("/club");
});
