import { type ChildNode, type Element, isTag, isText } from "domhandler";
import { DomUtils } from "htmlparser2";
import { escapeMarkdown } from "../../../markdown/escape";
import { destination, toMarkdown } from "../../markdown/clean/elements";
import { createVault, MARKS, type Vault } from "../../markdown/clean/vault";

/** Stands for the site's own origin while a link is resolved. */
const HERE = "http://site.invalid";
const OTHER_BLOCKS = /^(address|caption|dialog|fieldset|form|hgroup|label|legend)$/;

const escaped = (text: string): string => escapeMarkdown(text.replace(MARKS, "").replace(/\s+/g, " "));

/** A link as a full path, or as a URL if it leaves the site. "" if an agent cannot follow it. */
export function resolved(href: string, path: string): string {
  const base = HERE + encodeURI(path);
  if (!href || !URL.canParse(href, base)) return "";
  const url = new URL(href, base);
  if (url.pathname === "/_next/image") return resolved(url.searchParams.get("url") ?? "", path);
  if (url.origin === HERE) return url.pathname + url.search + url.hash;
  return /^(https?|mailto|tel):$/.test(url.protocol) ? url.href : "";
}

/** JSX leaves no space between the boxes that a style sheet sets apart, such as a name and its price. */
function standApart(before: ChildNode | undefined, after: ChildNode): boolean {
  if (!before || !isTag(before)) return false;
  if (isText(after)) return before.name === "a" && /^[\p{Lu}\p{N}\p{Sc}]/u.test(after.data);
  return isTag(after) && !/^su[bp]$/.test(after.name);
}

function codeOf(node: ChildNode): string {
  if (isText(node)) return node.data.replace(MARKS, "");
  if (!isTag(node)) return "";
  return node.children.map(codeOf).join("") + (/^(br|div)$/.test(node.name) ? "\n" : "");
}

function elementAs(element: Element, path: string, vault: Vault): string {
  const { name, attribs, children } = element;
  if (name === "br") return "\n";
  if (name === "pre") {
    const classes = DomUtils.findOne((each) => each.name === "code", children)?.attribs.class ?? "";
    const language = /language-([\w+-]+)/.exec(classes)?.[1] ?? "";
    return `\n\n${vault.code(codeOf(element).trimEnd(), language)}\n\n`;
  }
  if (name === "img" && !attribs.alt) return "";
  const inner = joined(children, path, vault);
  const href = resolved(attribs.href ?? "", path);
  if (/^(h[1-6]|li|dt|dd)$/.test(name) && !inner.trim()) return "";
  if (name === "dt") return `\n\n${inner.trim()}`;
  if (name === "dd") return `\n: ${vault.inline(inner).replace(/\s+/g, " ").trim()}\n\n`;
  // A link cannot span blocks, so a card's first line carries it.
  if (name === "a" && href && inner.includes("\n\n")) {
    const line = /^( *(?:#+ |- |1\. |> )?)([^\s|\ufdd0][^\n\ufdd0]*)/m;
    return inner.replace(line, (_, marks, text) => `${marks}[${text}](${destination(href)})`);
  }
  const attributes = new Map([
    ["href", href],
    ["src", resolved(attribs.src ?? "", path)],
    ["alt", escaped(attribs.alt ?? "")],
    ["id", /^[^\s{}\ufdd0-\ufdd2]+$/.exec(attribs.id ?? "")?.[0] ?? ""],
  ]);
  return toMarkdown({ name: OTHER_BLOCKS.test(name) ? "div" : name, attributes }, inner, vault, true);
}

function joined(nodes: ChildNode[], path: string, vault: Vault): string {
  const parts: string[] = [];
  let before: ChildNode | undefined;
  for (const node of nodes) {
    const last = parts.at(-1) ?? "";
    const own = isTag(node) ? elementAs(node, path, vault) : isText(node) ? escaped(node.data) : "";
    const follows = /\s/.test(last.slice(-1));
    const part = follows ? own.replace(/^ +/, "") : own;
    if (!part) continue;
    // An animated word has an element for each letter.
    const isGap = !follows && /^\S./.test(part) && last.length > 1 && standApart(before, node);
    parts.push(isGap ? ` ${part}` : part);
    before = node;
  }
  return parts.join("");
}

/** The nodes of the page at `path` as Markdown. */
export function markdownOf(nodes: ChildNode[], path: string): string {
  const vault = createVault();
  const lines = joined(nodes, path, vault)
    .split("\n")
    .map((line) => line.trimEnd().replace(/^ (?! )/, ""));
  return vault.restore(
    lines
      .filter((line, at) => line || lines[at - 1])
      .join("\n")
      .trim(),
  );
}
