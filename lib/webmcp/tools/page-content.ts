import { z } from "zod";
import { type PageContentInput, pageContent } from "../content/answers/page-content";
import { cursor, pageId } from "../content/inputs";
import { loadView } from "../content/load";
import { defineTool } from "../core/tool";

const settings = { bySlug: true, byId: true };

const fields = z.object({
  pageId,
  slug: z.string().max(2000).optional().describe("A path or URL"),
  section: z.string().max(500).optional().describe("From search or the outline"),
  cursor,
});

function input({ bySlug, byId }: typeof settings): z.ZodType<PageContentInput, PageContentInput> {
  return fields.omit({ ...(!bySlug && { slug: true }), ...(!byId && { pageId: true }) });
}

export default defineTool({
  name: "page-content",
  title: "Read a page",
  description: "Reads a page, or one section, as Markdown with an outline. Defaults to the current page.",
  input,
  annotations: { readOnlyHint: true, untrustedContentHint: true },
  settings,
  execute: async (input, { site, viewer, page, request }) =>
    pageContent(await loadView(site, viewer), input, { ...site, page, host: request.headers.get("host") }),
});
