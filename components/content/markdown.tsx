import "server-only";
import type { ReactNode } from "react";
import { createParser, markHeadings } from "@/lib/webmcp/content/markdown/parser";

const parser = createParser();

parser.core.ruler.after("block", "headings", ({ tokens }) => {
  markHeadings(tokens);
  // The page's title is its only h1.
  for (const token of tokens) if (token.tag === "h1") token.tag = "h2";
});

// What scrolls sideways must be reachable by keyboard.
const { rules } = parser.renderer;
const { fence } = rules;
rules.fence = (...given) => fence?.(...given).replace("<pre", '<pre tabindex="0"') ?? "";
rules.table_open = () => '<div class="table" tabindex="0"><table>';
rules.table_close = () => "</table></div>";

/** Renders a page from `getPage`, with the anchors that its outline and search hits name. */
export function Markdown({ page }: { page: { markdown: string } }): ReactNode {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the parser escapes raw HTML and refuses script links.
  return <div dangerouslySetInnerHTML={{ __html: parser.render(page.markdown) }} />;
}
