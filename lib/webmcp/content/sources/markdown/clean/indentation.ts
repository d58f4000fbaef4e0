// Only a parser can tell indented code from the indented text of a list.
import { blocksOf, createParser } from "../../../markdown/parser";
import { DROPPED, type Vault } from "./vault";

interface Indented {
  start: number;
  end: number;
  /** What the block's lines would open with if it were not code. */
  prefix: string;
  content: string;
}

/** Reads a file as it was written, where a comment or an HTML block may hold indented lines. */
const withHtml = createParser().set({ html: true });

function indentedBlocks(text: string, lines: readonly string[], parser?: typeof withHtml): Indented[] {
  if (!/^[ >]*( {4}|\t)/m.test(text)) return [];
  return blocksOf(text, parser).flatMap(({ type, map, content }) => {
    if (type !== "code_block" || !map) return [];
    const line = lines[map[0]] ?? "";
    const prefix = line.slice(0, line.length - content.indexOf("\n")).replace(/( {4}|\t)$/, "");
    return { start: map[0], end: map[1], prefix, content: content.trimEnd() };
  });
}

/** Sets indented code aside. Lines keep their numbers, for error messages. */
export function holdIndentedCode(text: string, vault: Vault): string {
  const lines = text.split("\n");
  for (const { start, end, prefix, content } of indentedBlocks(text, lines, withHtml)) {
    // What is indented under a tag or a shortcode is its children.
    const isChild = /^\s*(<[a-z][^<>]*(?<!\/)>|\{\{[<%] *\w.*(?<!\/[>%]\}\}))\s*$/i.test(
      lines[start - 2] ?? "",
    );
    if (isChild || /^\s*(\{\{[<%]|```|<!--)/.test(content)) continue;
    lines.fill(DROPPED, start, end);
    lines[start] = prefix + vault.code(content, "");
  }
  return lines.join("\n");
}

/** With all code set aside, what still looks like indented code is text that MDX or a tag let drift right. */
export function flattenIndentation(source: string): string {
  let text = source.replace(/^[ \t]+/gm, (indent) => indent.replace(/ {0,3}\t| {4}/g, "    "));
  for (let level = 0; level < 5; level++) {
    const lines = text.split("\n");
    const blocks = indentedBlocks(text, lines);
    if (blocks.length === 0) break;
    for (const { start, prefix, content } of blocks) {
      const margin = new RegExp(`^ {0,${content.search(/\S/)}}`);
      content.split("\n").forEach((line, at) => {
        lines[start + at] = (at === 0 ? prefix : prefix.replace(/[^>]/g, " ")) + line.replace(margin, "");
      });
    }
    text = lines.join("\n");
  }
  return text;
}
