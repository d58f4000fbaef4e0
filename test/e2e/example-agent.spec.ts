import { expect, test } from "./support/project";

test("an agent searches, walks the navigation and reads a page, and each call is a row", async ({
  page,
  tools,
  site,
}) => {
  await site.query("DELETE FROM webmcp_tool_log");
  await page.goto("/");
  const [hit] = (await tools.call("search", { query: "frensh press" })).results;
  expect(hit.path).toBe("/guides/french-press");

  const guides = (await tools.call("navigation", { maxDepth: 1 })).pages.find(
    ({ path }) => path === "/guides",
  );
  const { pages } = await tools.call("navigation", { rootPageId: guides.pageId });
  expect(pages.map(({ pageId }) => pageId)).toContain(hit.pageId);

  const { title, content } = await tools.call("page-content", { pageId: hit.pageId });
  expect([title, content]).toEqual(["French press", expect.stringMatching(/grind/i)]);

  expect(await site.query("SELECT tool, channel, success FROM webmcp_tool_log ORDER BY id")).toEqual(
    ["search", "navigation", "navigation", "page-content"].map((tool) => ({
      tool,
      channel: "page",
      success: true,
    })),
  );
});
