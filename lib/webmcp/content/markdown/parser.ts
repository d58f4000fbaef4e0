import { slug } from "github-slugger";
import MarkdownIt, { type MarkdownIt as Parser, type Token } from "markdown-it";
import definitionLists from "markdown-it-deflist";
import footnotes from "markdown-it-footnote";
import type { Heading, PageBody } from "../page";
import { plainText } from "./text";

/** Raw HTML stays text, and markdown-it refuses `javascript:` links, so no page can inject script. */
export function createParser(): Parser {
  return new MarkdownIt({ html: false }).use(definitionLists).use(footnotes);
}

const plain = createParser();

/** The blocks of a text, without the cost of parsing what is inside them. */
export function blocksOf(markdown: string, parser: Parser = plain): Token[] {
  const tokens: Token[] = [];
  parser.block.parse(markdown, parser, {}, tokens);
  return tokens;
}

/** Gives each heading its id. The outline, search hits and the rendered page all get their anchors here. */
export function markHeadings(tokens: readonly Token[]): (Omit<Heading, "start"> & { line: number })[] {
  const used = new Map<string, number>();
  return tokens.flatMap((token, at) => {
    const inline = tokens[at + 1];
    if (token.type !== "heading_open" || !inline) return [];
    const own = /\{#([^\s{}]+)\}$/.exec(inline.content);
    inline.content = inline.content.slice(0, own?.index).trim();
    const text = plainText(inline.content);
    const name = own?.[1] ?? (slug(text) || "section");
    let anchor = name;
    while (used.has(anchor)) {
      used.set(name, (used.get(name) ?? 0) + 1);
      anchor = `${name}-${used.get(name)}`;
    }
    used.set(anchor, 0);
    token.attrSet("id", anchor);
    return { anchor, text, level: Number(token.tag.slice(1)), line: token.map?.[0] ?? 0 };
  });
}

export function bodyOf(source: string): PageBody {
  const markdown = source.replace(/\r\n?/g, "\n");
  const starts = [0];
  for (let at = markdown.indexOf("\n"); at >= 0; at = markdown.indexOf("\n", at + 1)) starts.push(at + 1);
  const headings = markHeadings(blocksOf(markdown));
  return { markdown, headings: headings.map(({ line, ...rest }) => ({ ...rest, start: starts[line] ?? 0 })) };
}
