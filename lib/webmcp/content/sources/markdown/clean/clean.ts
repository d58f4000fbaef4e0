import { titleFromName } from "../../../page";
import { flattenIndentation, holdIndentedCode } from "./indentation";
import { inlineLinks } from "./links";
import { type ScanOptions, scan } from "./scan";
import { createVault, DROPPED, MARKS } from "./vault";

export interface CleanOptions extends ScanOptions {
  /** Where a link leads; "" if nowhere. */
  link(href: string): string;
}

/** `:::tip[Title]` and `> [!NOTE]` become a line in bold above their text. */
function labelCallouts(text: string): string {
  return text
    .replace(
      /^([ \t>]*):{3,}(?: ?([\p{L}-]+)(?:\[(.*)\]| ([^{\n]*))?(?:\{.*\})?)?[ \t]*$/gmu,
      (_, indent, kind, title, words) => {
        const label = kind ? [titleFromName(kind), title ?? words].filter(Boolean).join(": ").trim() : "";
        return label ? `${indent}\n${indent}**${label}**\n${indent}` : indent;
      },
    )
    .replace(/^([ \t>]*>[ \t]*)\[!(\w+)\][-+]?(.*)$/gm, (_, indent, kind: string, title: string) => {
      return `${indent}**${[titleFromName(kind.toLowerCase()), title.trim()].filter(Boolean).join(": ")}**\n${indent}`;
    });
}

/** Hugo and kramdown put a block's attributes in braces, after a heading or on a line below. */
function dropAttributes(text: string): string {
  const attributes =
    /\{:?(?: ?(?:[.#][\w:.-]+|[\w-]+=(?:"[^"\n]*"|[^\s"{}]+)))(?: (?:[.#][\w:.-]+|[\w-]+=(?:"[^"\n]*"|[^\s"{}]+)))* ?\}/;
  return text
    .replace(new RegExp(`^[ \\t>]*${attributes.source}[ \\t]*$`, "gm"), DROPPED)
    .replace(
      new RegExp(`^(#{1,6} .*)(${attributes.source})[ \\t]*$`, "gm"),
      (_, heading: string, given: string) => {
        const id = /[{ ]#([\w:.-]+)/.exec(given)?.[1];
        return id ? `${heading}{#${id}}` : heading.trimEnd();
      },
    );
}

/** Drops empty lines and trailing spaces, but for the two that break a line. */
function tidy(text: string): string {
  return text
    .split("\n")
    .filter((line) => !line.includes(DROPPED) || /[^\s>:\ufdd2]/.test(line))
    .map((line) => line.replaceAll(DROPPED, ""))
    .map((line) => (/[^\s>]/.test(line) && line.endsWith("  ") ? line : line.trimEnd()))
    .filter((line, at, lines) => /[^\s>]/.test(line) || line !== lines[at - 1])
    .join("\n");
}

/** Markdown or MDX as plain Markdown: no HTML, components, shortcodes, imports or comments, and whole links. */
export function cleanMarkdown(source: string, options: CleanOptions): string {
  const vault = createVault();
  const text = source.replace(MARKS, "").replace(/[\u2028\u2029]/g, " ");
  const prose = scan(options.mdx ? text : holdIndentedCode(text, vault), vault, options);
  const linked = inlineLinks(dropAttributes(labelCallouts(prose)), vault, options.link);
  return vault.restore(tidy(flattenIndentation(tidy(linked))).trim());
}
