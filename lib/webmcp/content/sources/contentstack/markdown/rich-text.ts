// Both rich text editors. HTML is read into the JSON editor's tree, and the tree is written as Markdown.

import { Parser } from "htmlparser2";
import { isRecord, recordOf } from "../../../../core/unknown";
import { toMarkdown } from "../../markdown/clean/elements";
import { createVault, type Vault } from "../../markdown/clean/vault";
import { isUid } from "../stack";
import { escapeText, mark, RESERVED, safeHref } from "./marks";

type Node = Record<string, unknown>;

const UNREAD = /^(script|style|svg|template|noscript|head|textarea|select|colgroup)$/;
const STYLES = { inlineCode: "code", italic: "em", bold: "strong", strikethrough: "del" };
const ELEMENTS = new Map(
  Object.entries({
    code: "pre",
    embed: "iframe",
    "social-embeds": "iframe",
    "check-list": "li",
    "grid-child": "div",
  }),
);

const childrenOf = ({ children }: Node): Node[] => (Array.isArray(children) ? children.filter(isRecord) : []);
const textOf = (value: unknown): string => (typeof value === "string" ? value.replace(RESERVED, "") : "");

function codeOf(node: Node): string {
  if (node.type === "br") return "\n";
  if (UNREAD.test(textOf(node.type))) return "";
  return textOf(node.text) + childrenOf(node).map(codeOf).join("") + (node.type === "p" ? "\n" : "");
}

function element(name: string, inner: string, vault: Vault, attributes: Record<string, string> = {}): string {
  const given = new Map(Object.entries(attributes).filter(([, value]) => value));
  return toMarkdown({ name, attributes: given }, inner, vault, true);
}

function leaf(node: Node, vault: Vault): string {
  const text = escapeText(textOf(node.text).replace(/[^\S\n]+/g, " ")).replace(/ ?\n[\n ]*/g, "\ufdd2");
  const styles = Object.entries(STYLES).filter(([style]) => node[style]);
  if (styles.length === 0) return text;
  return styles.reduce((inner, [, name]) => element(name, inner, vault), text.replaceAll("\ufdd2", " "));
}

/** An embed carries a copy of the entry's text, which is never used: the entry may have been restricted since. */
function embeddedEntry(uid: unknown, display: unknown, label: () => string): string {
  if (display === "link")
    return isUid(uid) ? label().replace(/\S(.*\S)?/s, (text) => mark("link", uid, text)) : label();
  if (!isUid(uid)) return "";
  return display === "inline" ? mark("inline", uid) : `\n\n${mark("block", uid)}\n\n`;
}

function write(node: Node, vault: Vault, isHtml: boolean): string {
  if (typeof node.text === "string") return leaf(node, vault);
  const attrs = recordOf(node.attrs);
  const type = textOf(node.type);
  const name = isHtml ? type : (ELEMENTS.get(type) ?? type);
  const inner = (): string =>
    childrenOf(node)
      .map((child) => write(child, vault, isHtml))
      // An exclamation mark would turn the link after it into an image.
      .map((text, at, all) => (/^[[\ufdd3]/.test(all[at + 1] ?? "") ? text.replace(/!$/, "\\!") : text))
      .join("");
  const label = (...keys: string[]): string =>
    escapeText(keys.map((key) => textOf(attrs[key]).replace(/\s+/g, " ")).find(Boolean) ?? "");

  const display = attrs["display-type"] ?? attrs["sys-style-type"];
  const entry = attrs["entry-uid"] ?? attrs["data-sys-entry-uid"];
  if (entry !== undefined) return embeddedEntry(entry, name === "a" ? "link" : display, inner);
  const asset = safeHref(attrs["asset-link"] ?? attrs["data-sys-asset-filelink"]);
  if (asset && display === "display") {
    const alt = label("asset-alt", "alt", "data-sys-asset-alt", "asset-name", "data-sys-asset-filename");
    return element("p", element("img", "", vault, { src: asset, alt }), vault);
  }
  if (asset) return element("a", inner().trim() || label("asset-name"), vault, { href: asset });

  if (UNREAD.test(name)) return "";
  if (name === "br") return "\ufdd2";
  if (name === "pre") {
    const language = /^[\w+#-]+$/.exec(textOf(attrs.language))?.[0] ?? "";
    return `\n\n${vault.code(codeOf(node).replace(/^\n|\s+$/g, ""), language)}\n\n`;
  }
  const address = safeHref(attrs.href ?? attrs.src ?? attrs.url);
  const attributes = { href: address, src: address, alt: label("alt"), title: label("title") };
  // A line break is a mark until here, where it is known whether the element may have one.
  const breaks = /^(p|li|div|blockquote|doc)$/.test(name) ? "\\\n" : " ";
  const text = inner()
    .replace(/(?<=^|\n)[ \ufdd2]*\ufdd2|\ufdd2[ \ufdd2]*(?=\n|$)/g, "")
    .replace(/ ?\ufdd2[ \ufdd2]*/g, breaks);
  // The JSON editor's fragment holds a list item's or a cell's text.
  return element(
    name === "doc" ? "div" : name,
    name === "li" ? text.trim().replace(/\n{2,}(?=- |1\. )/g, "\n") : text,
    vault,
    attributes,
  );
}

function finish(root: Node, isHtml: boolean): string {
  const vault = createVault();
  const text = write(root, vault, isHtml).replace(/[ \t]+$/gm, "");
  return vault.restore(
    text
      .replace(/\n{3,}/g, "\n\n")
      .replace(/^(>[ >]*\n)\1+/gm, "$1")
      .trim(),
  );
}

export function jsonToMarkdown(root: unknown): string {
  return isRecord(root) ? finish(root, false) : "";
}

export function htmlToMarkdown(html: string): string {
  const root: { type: string; children: Node[] } = { type: "doc", children: [] };
  const open = [root];
  const parser = new Parser({
    onopentag(type, attrs) {
      const node = { type, attrs, children: [] };
      open.at(-1)?.children.push(node);
      open.push(node);
    },
    onclosetag: () => open.pop(),
    ontext(given) {
      const siblings = open.at(-1)?.children ?? [];
      // An entity arrives as a text of its own, and escaping needs to see its neighbours.
      const before = typeof siblings.at(-1)?.text === "string" ? siblings.pop()?.text : "";
      const text = before + given;
      siblings.push({ text: open.some(({ type }) => type === "pre") ? text : text.replace(/\s+/g, " ") });
    },
  });
  parser.end(html);
  return finish(root, true);
}
