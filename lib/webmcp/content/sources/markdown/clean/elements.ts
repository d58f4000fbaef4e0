// What an HTML element, a component or a shortcode becomes in Markdown. None is run: only its text is kept.
import { titleFromName } from "../../../page";
import { dedent, type Vault } from "./vault";

export interface Element {
  name: string;
  /** Only plain values. A shortcode's arguments without names are under "0", "1" and so on. */
  attributes: Map<string, string>;
}

const TEXT = ["description", "caption", "text", "content", "alt", "message"];
const TITLE = ["title", "label", "summary", "heading", "header", "tab", "question"];
const MARKUP = new Map(Object.entries({ b: "**", strong: "**", i: "*", em: "*", del: "~~", s: "~~" }));
const BLOCKS =
  /^(p|div|section|article|aside|details|figure|figcaption|header|footer|main|center|ul|dl|dt|dd)$/;
/** A fence that opened in the middle of their one line would take the rest of the page for code. */
const ONE_LINE = /^(h[1-6]|b|strong|i|em|del|s|code|kbd|summary|table|tr|td|th)$/;

export const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/i;
const INLINE =
  /^(a|abbr|b|big|button|cite|code|del|em|font|i|ins|kbd|label|mark|q|s|small|span|strong|sub|sup|time|u|var)$/;
const OTHER =
  /^(h[1-6]|ol|li|table|thead|tbody|tr|td|th|blockquote|summary|picture|iframe|video|audio|form|nav|object)$/;

export function isHtml(name: string): boolean {
  return [VOID, BLOCKS, INLINE, OTHER].some((names) => names.test(name.toLowerCase()));
}

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
const block = (text: string): string => (text.trim() ? `\n\n${dedent(text)}\n\n` : "");

export function destination(href: string): string {
  return href.trim().replace(/[\s()<>]/g, (char) => `%${char.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** Keeps the spaces around a text outside its markup, where Markdown needs them. */
function wrap(text: string, before: string, after: string): string {
  if (!text.trim()) return text;
  return `${/^\s/.test(text) ? " " : ""}${before}${oneLine(text)}${after}${/\s/.test(text.slice(-1)) ? " " : ""}`;
}

function table(inner: string): string {
  const lines = inner.split("\n").map(oneLine).filter(Boolean);
  const [head, ...rows] = lines.filter((line) => line.startsWith("|"));
  if (!head) return block(inner);
  const columns = (row: string): number => row.split(/(?<!\\)\|/).length - 2;
  const width = rows.reduce((most, row) => Math.max(most, columns(row)), columns(head));
  const caption = lines.filter((line) => !line.startsWith("|")).join(" ");
  const top = head + " |".repeat(width - columns(head));
  return block(caption) + block([top, `|${" --- |".repeat(width)}`, ...rows].join("\n"));
}

function html(name: string, { attributes }: Element, children: string, vault: Vault): string {
  const inner = ONE_LINE.test(name) ? vault.inline(children) : children;
  const [href, src, id] = ["href", "src", "id"].map((key) => attributes.get(key));
  const markup = MARKUP.get(name);
  if (markup) return wrap(inner, markup, markup);
  if (/^h[1-6]$/.test(name)) {
    return block(`${"#".repeat(Number(name[1]))} ${oneLine(inner)}${id ? vault.hold(` {#${id}}`) : ""}`);
  }
  switch (name) {
    case "a":
      return href ? wrap(vault.inline(inner), "[", `](${destination(href)})`) : inner;
    case "img":
      return src ? `![${attributes.get("alt") ?? ""}](${destination(src)})` : (attributes.get("alt") ?? "");
    case "iframe":
    case "video":
    case "audio":
      return src ? `[${attributes.get("title") ?? titleFromName(name)}](${destination(src)})` : inner;
    case "code":
    case "kbd":
      return inner.includes("](")
        ? oneLine(inner)
        : vault.code(vault.restore(inner).replace(/\\([!-/:-@[-`{-~])/g, "$1"));
    case "hr":
      return block("***");
    case "summary":
      return block(wrap(inner, "**", "**"));
    case "blockquote":
      return block(dedent(inner).replace(/^/gm, "> "));
    case "li":
      return `\n- ${dedent(inner).replaceAll("\n", "\n  ")}\n`;
    case "ul":
    case "ol":
      return block(
        dedent(inner)
          .replace(/\s*\n- /g, "\n- ")
          .replace(/^(- | {2})/gm, (start) => (name === "ul" ? start : start === "- " ? "1. " : "   ")),
      );
    case "td":
    case "th":
      return ` ${oneLine(inner).replace(/(?<!\\)\|/g, "\\|")} |`;
    case "tr":
      return `\n| ${oneLine(inner)}\n`;
    case "table":
      return table(inner);
    default:
      return BLOCKS.test(name) || inner.includes("\n\n") ? block(inner) : inner;
  }
}

/** A component's or a shortcode's words are its children, and the attributes that hold text by custom. */
function component({ name, attributes }: Element, inner: string, vault: Vault): string {
  const first = (keys: string[]): string =>
    oneLine(keys.map((key) => attributes.get(key)).find(Boolean) ?? "");
  const href = destination(first(["href", "to", "link", "url"]));
  const src = destination(first(["src"]));
  const spansLines = /^[ \t]*\n/.test(inner);
  const code = attributes.get("code");
  if (code) return block(vault.code(dedent(vault.restore(code)), first(["lang", "language"])));
  if (src && /im(age|g)|picture|figure/i.test(name))
    return `![${first(["alt"])}](${src}) ${first(["caption"])}`.trim();

  // <Since v="4.0" /> and {{< new-in 4.0 >}} say nothing without their names.
  const [only = ""] = attributes.values();
  const version = attributes.size === 1 && /^v?\d+(\.\d+)+/.test(only);
  const title = version
    ? `${titleFromName(name.replace(/(?<=[a-z])(?=[A-Z])/g, " "))} ${only}`
    : first(TITLE) || (spansLines ? first(["slot"]) : "");
  const phrase = /^[^/]* [^/]*$/.test(attributes.get("0") ?? "") ? first(["0"]) : "";
  const text = first(TEXT) || phrase;
  if (href && !title && !spansLines) return `[${oneLine(inner) || text || href}](${href})`;
  const lead = href ? `[${title || href}](${href})` : title && inner.trim() ? `**${title}**` : title;
  if (spansLines) return block(lead) + block(text) + block(inner);
  return lead || text ? [lead, text, inner.trim()].filter(Boolean).join(href ? ": " : " ") : inner;
}

/** A result that starts with a blank line is a block; the caller indents it to where the element stood. */
export function toMarkdown(element: Element, inner: string, vault: Vault, isElement: boolean): string {
  return isElement
    ? html(element.name.toLowerCase(), element, inner, vault)
    : component(element, inner, vault);
}
