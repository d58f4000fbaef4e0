import { loadView } from "../../content/load";
import { escapeMarkdown } from "../../content/markdown/escape";
import { publish } from "./publish";
import { urlMaker } from "./urls";

/** One line in which Markdown finds no markup, not even the marks that may close a heading. */
function plain(text: string): string {
  return escapeMarkdown(text.replace(/[\s\p{Cc}]+/gu, " ").trim()).replace(/ #(?=#*$)/, " \\#");
}

function link(title: string, url: string, note: string): string {
  return `- [${plain(title)}](${url})${note && `: ${plain(note)}`}`;
}

/** `/llms.txt`, as llmstxt.org lays it out. The tools come first, for a reader that stops early. */
export const llms = publish("text/plain; charset=utf-8", async (site) => {
  const urlOf = urlMaker(site);
  const own = (path: string): string => urlOf(site.prefix + path);
  const tools = [
    link("Tool list", own("/.well-known/webmcp.json"), "This site's tools, and how to call them"),
  ];
  if (site.mcp.enabled) tools.push(link("MCP server", own("/mcp"), "Streamable HTTP, for any MCP client"));
  const pages = (await loadView(site, null)).pages.map(({ title, path, description }) =>
    link(title || path, urlOf(path), description),
  );
  const blocks = [
    `# ${plain(site.name)}`,
    site.description && `> ${plain(site.description)}`,
    `## Tools\n\n${tools.join("\n")}`,
    pages.length > 0 && `## Pages\n\n${pages.join("\n")}`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
});
