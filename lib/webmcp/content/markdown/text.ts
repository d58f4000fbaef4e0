// Markdown as plain text, for the index and for snippets. It needs no parser, so a cold start loads none.
import type { PageBody } from "../page";
import type { SearchDocument } from "../search/types";

const FENCE = /^[ \t>]*(?:(?:[-*+:]|\d{1,9}[.)]) +)?(`{3,}(?!.*`)|~{3,})/;
const LINE_MARKUP = /^(?:[ \t>]|(?:[-*+:]|\d{1,9}[.)]|#{1,6}|\[[ xX]\]|\[\^[^\]]{1,40}\]:) )+|^[-=|:* ]+$/gm;
const INLINE_MARKUP = new RegExp(
  [
    /\\([!-/:-@[-`{-~\n])/, // an escape
    /(?<!`)(`{1,3})(?!`)(.{1,2000}?)(?<!`)\2(?!`)/, // code
    /!?\[((?:[^[\]]|\[[^[\]]*\])*)\]\((?:[^()\s]|\([^()\s]*\))*(?: "[^"]*")?\)/, // a link or an image
    /<(https?:[^\s<>]+)>/,
    /\[\^[^[\]\s]+\]|~~|\*{2,3}|(?<![\p{L}\p{N}_*])[_*]{1,3}(?=\S)|(?<=\S)[_*]{1,3}(?![\p{L}\p{N}_*])|\|(?=\s|$)/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

function stripInline(markdown: string): string {
  return markdown.replace(
    INLINE_MARKUP,
    (_, escaped?: string, _ticks?: string, code?: string, label?: string, url?: string) =>
      escaped ?? code ?? url ?? (label ? stripInline(label) : ""),
  );
}

/** Inline Markdown without its markup, on one line. */
export function plainText(markdown: string): string {
  return stripInline(markdown)
    .replace(/[ \t\n]+/g, " ")
    .trim();
}

/** A page's section by number: 0 is the text before the first heading. */
export function sectionAt({ markdown, headings }: PageBody, number: number): SearchDocument["sections"][0] {
  const heading = headings[number - 1];
  const lines = markdown.slice(heading?.start ?? 0, headings[number]?.start).split("\n");
  const prose: string[] = [];
  const code: string[] = [];
  let fence = "";
  for (const line of heading ? lines.slice(1) : lines) {
    const marker = FENCE.exec(line)?.[1];
    if (!fence && marker) fence = marker;
    else if (fence && marker?.startsWith(fence) && line.trimEnd().endsWith(marker)) fence = "";
    else (fence ? code : prose).push(line);
  }
  const text = plainText(prose.join("\n").replace(LINE_MARKUP, ""));
  return { heading: heading?.text ?? "", text, code: code.join("\n") };
}

export function sectionsOf(body: PageBody): SearchDocument["sections"] {
  return Array.from({ length: body.headings.length + 1 }, (_, number) => sectionAt(body, number));
}
