// A site's authors have already written a search test: a link's text is a query, and its target the answer.
import MarkdownIt from "markdown-it";

export interface SourceFile {
  /** Relative to the content folder, with forward slashes. */
  file: string;
  markdown: string;
  /** Which document it became. */
  document: number;
}

export interface Query {
  text: string;
  document: number;
  mistyped: boolean;
}

/** Text that points at a page without describing it. */
const POINTING_WORDS = new Set("above below details earlier here more next previous these this".split(" "));
const ORIGIN = "https://site.invalid";

// MDX indents the Markdown inside its components, which plain Markdown would take for code.
const parser = new MarkdownIt().disable("code");

export function knownItems(files: SourceFile[], urlPrefix: string): Query[] {
  const documents = new Map(files.map(({ file, document }) => [addressOf(`/${file}`), document]));
  const byText = new Map<string, { text: string; targets: Set<number> }>();
  for (const { file, markdown, document } of files) {
    for (const { text, href } of linksIn(markdown)) {
      const url = URL.parse(href, `${ORIGIN}${urlPrefix}/${file}`);
      if (url?.origin !== ORIGIN || !url.pathname.startsWith(urlPrefix)) continue;
      const target = documents.get(addressOf(url.pathname.slice(urlPrefix.length)));
      if (target === undefined || target === document || !describesAPage(text)) continue;
      const entry = byText.get(text.toLowerCase()) ?? { text, targets: new Set() };
      entry.targets.add(target);
      byText.set(text.toLowerCase(), entry);
    }
  }
  return [...byText.values()].flatMap(({ text, targets: [document, another] }) => {
    // One text that leads to two pages has no right answer.
    if (document === undefined || another !== undefined) return [];
    return [...new Set([text, mistype(text)])].map((typed) => ({
      text: typed,
      document,
      mistyped: typed !== text,
    }));
  });
}

function* linksIn(markdown: string): Generator<{ text: string; href: string }> {
  let link: { text: string; href: string } | undefined;
  for (const token of parser.parse(markdown, {}).flatMap((block) => block.children ?? [])) {
    if (token.type === "link_open") link = { text: "", href: String(token.attrGet("href")) };
    if (!link) continue;
    if (token.type === "link_close") {
      yield { ...link, text: link.text.trim() };
      link = undefined;
    } else if (token.type !== "image") link.text += token.type === "softbreak" ? " " : token.content;
  }
}

/** The same for a file and for every way of linking to it. */
function addressOf(path: string): string {
  const segments = new URL(path, ORIGIN).pathname
    .toLowerCase()
    .replace(/\.(md|mdx|html)$/, "")
    .split("/");
  return segments.filter((segment) => !["", "index", "_index"].includes(segment)).join("/");
}

export function describesAPage(text: string): boolean {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return (
    text.length >= 3 &&
    text.length <= 80 &&
    words.length > 0 &&
    !words.some((word) => POINTING_WORDS.has(word))
  );
}

/** Swaps the two middle letters of the longest word, if it has six or more. */
function mistype(text: string): string {
  const words = [...text.matchAll(/[a-z]{6,}/gi)];
  const longest = words.find((word) => words.every((other) => other[0].length <= word[0].length));
  if (!longest) return text;
  const middle = longest.index + Math.floor(longest[0].length / 2);
  return text.slice(0, middle - 1) + text.charAt(middle) + text.charAt(middle - 1) + text.slice(middle + 1);
}
