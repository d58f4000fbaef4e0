// Which part of a document is the page's own text.
import { type ChildNode, type Element, isTag } from "domhandler";
import { DomUtils } from "htmlparser2";

const NOT_TEXT =
  /^(head|title|script|style|noscript|svg|canvas|iframe|object|nav|search|input|textarea|select|datalist|output)$/;
const NOT_TEXT_ROLES = /^(navigation|banner|contentinfo|search|menu|menubar|textbox|searchbox|combobox)$/;
const HIDING_ATTRIBUTES = ["hidden", "inert", "popover", "data-webmcp-ignore"];
const HIDING_STYLE = /(^|;)\s*(display\s*:\s*none|visibility\s*:\s*hidden)/i;
/** Tailwind's and Bootstrap's classes. With a breakpoint that shows it again, an element is not hidden. */
const HIDING_CLASS = /(^|\s)(hidden|d-none)(\s|$)/;
const SHOWING_CLASS = /(^|\s)(\w+:|d-(sm|md|lg|x+l)-)(block|flex|grid|inline|table|contents)/;
const HEADING = /^h[1-6]$/;

function isHidden({ name, attribs }: Element): boolean {
  const { style = "", class: classes = "" } = attribs;
  return (
    HIDING_ATTRIBUTES.some((attribute) => attribute in attribs) ||
    attribs["aria-hidden"] === "true" ||
    HIDING_STYLE.test(style) ||
    (HIDING_CLASS.test(classes) && !SHOWING_CLASS.test(classes)) ||
    (name === "dialog" && !("open" in attribs))
  );
}

const isMain = ({ name, attribs }: Element): boolean => name === "main" || attribs.role === "main";

/** `above` names the elements around it. A header or footer is the site's unless a part of the page holds it. */
function isFurniture({ name, attribs }: Element, above: string[]): boolean {
  const inPart = (): boolean => above.some((each) => /^(article|section|blockquote|figure|li)$/.test(each));
  if (name === "header") return !inPart() && !above.includes("main");
  if (name === "footer") return !inPart();
  // An accordion's questions are buttons.
  if (name === "button") return !("aria-expanded" in attribs) && !above.some((each) => HEADING.test(each));
  const isEditable = (attribs.contenteditable ?? "false") !== "false";
  return NOT_TEXT.test(name) || NOT_TEXT_ROLES.test(attribs.role ?? "") || isEditable;
}

function pruned(nodes: ChildNode[], above: string[]): ChildNode[] {
  return nodes.filter((node) => {
    if (!isTag(node)) return true;
    if (isHidden(node) || isFurniture(node, above)) return false;
    node.children = pruned(node.children, [...above, isMain(node) ? "main" : node.name]);
    return true;
  });
}

function mainsIn(nodes: ChildNode[]): Element[] {
  return nodes.filter(isTag).flatMap((node) => (isMain(node) ? node : mainsIn(node.children)));
}

/** What is left of `<main>`, or of the whole document if it has none. The nodes are changed in place. */
export function mainOf(nodes: ChildNode[]): ChildNode[] {
  const hasMain = DomUtils.existsOne(isMain, nodes);
  const shown = pruned(nodes, []);
  return hasMain ? mainsIn(shown) : shown;
}
