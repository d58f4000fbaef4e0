import { z } from "zod";
import { search } from "../content/answers/search";
import { cursor, quantity } from "../content/inputs";
import { loadView } from "../content/load";
import { defineTool } from "../core/tool";

export default defineTool({
  name: "search",
  title: "Search the site",
  description: "Searches this site's pages. Pass a result's pageId and section to page-content to read it.",
  input: z.object({
    query: z.string().trim().min(1).max(200),
    limit: quantity,
    type: z.string().max(200).optional().describe("Only pages of this content type"),
    cursor,
  }),
  annotations: { readOnlyHint: true, untrustedContentHint: true },
  settings: { maxResults: 20 },
  execute: async (input, { site, viewer, settings }) =>
    search(await loadView(site, viewer), input, { ...site, ...settings }),
});
