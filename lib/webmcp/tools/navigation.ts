import { z } from "zod";
import { navigation } from "../content/answers/navigation";
import { cursor, pageId, quantity } from "../content/inputs";
import { loadView } from "../content/load";
import { defineTool } from "../core/tool";

export default defineTool({
  name: "navigation",
  title: "List pages",
  description:
    "Lists this site's pages as a tree. A page with childCount has more: pass its pageId as rootPageId.",
  input: z.object({ rootPageId: pageId, maxDepth: quantity, cursor }),
  annotations: { readOnlyHint: true, untrustedContentHint: true },
  settings: { maxDepth: 4 },
  execute: async (input, { site, viewer, settings }) =>
    navigation(await loadView(site, viewer), input, { ...site, ...settings }),
});
