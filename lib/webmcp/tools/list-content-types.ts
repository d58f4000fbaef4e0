import { z } from "zod";
import { contentTypes } from "../content/answers/content-types";
import { cursor } from "../content/inputs";
import { loadView } from "../content/load";
import { defineTool } from "../core/tool";

export default defineTool({
  name: "list-content-types",
  title: "List content types",
  description: "Lists this site's types of page, with counts. Search can filter by type.",
  input: z.object({ cursor }),
  annotations: { readOnlyHint: true, untrustedContentHint: true },
  execute: async (input, { site, viewer }) => contentTypes(await loadView(site, viewer), input, site),
});
