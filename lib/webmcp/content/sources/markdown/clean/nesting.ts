import { isHtml, toMarkdown, VOID } from "./elements";
import type { Tag } from "./syntax";
import { continuation, DROPPED, LINE_PREFIX, type Vault } from "./vault";

/** Collects a text while its tags open and close, and turns each element into Markdown as it ends. */
export interface Nesting {
  write(text: string): void;
  /** Writes what stands for an element. `endsLine` says that nothing follows it on its line. */
  place(markdown: string, endsLine: boolean): void;
  tag(tag: Tag, source: string, endsLine: boolean): void;
  shortcode(tag: Tag, endsLine: boolean): void;
  finish(): string;
}

interface Frame {
  tag?: Tag;
  isElement?: boolean;
  /** What to write for a tag that is never closed and is no HTML, as in "a List<String>". */
  literal?: string;
  done: string;
  line: string;
}

const MAX_DEPTH = 40;
const END_IMPLIED = /^(li|t[dhr]|p)$/i;

export function createNesting(vault: Vault, mdx: boolean): Nesting {
  const open: Frame[] = [];
  let top: Frame = { done: "", line: "" };

  function write(text: string): void {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) top.done += top.line + text.slice(0, end);
    top.line = (end > 0 ? "" : top.line) + text.slice(end);
  }

  /** Enough of the current line to tell what block it is in. */
  const lineStart = (): string => (top.line.length > 400 ? "…" : top.line);

  function place(markdown: string, endsLine: boolean): void {
    const line = lineStart();
    const opensLine = LINE_PREFIX.exec(line)?.[0] === line;
    if (!markdown.trim()) {
      write(opensLine && endsLine ? DROPPED : markdown && " ");
    } else if (/^\s*(\||#+ )/.test(line)) {
      write(markdown.replace(/\s+/g, " "));
    } else {
      // A block in a list item starts on the marker's line.
      const afterMarker = opensLine && /[^\s>]/.test(line);
      write((afterMarker ? markdown.trimStart() : markdown).replaceAll("\n", `\n${continuation(line)}`));
    }
  }

  function pop(closed: boolean, endsLine = false): void {
    const { tag, isElement = false, literal, done, line } = top;
    top = open.pop() ?? top;
    const inner = done + line;
    if (!tag) return;
    if (closed || (isElement && END_IMPLIED.test(tag.name))) {
      // Children in a quote carry its marks, which `place` adds again.
      const quoted = continuation(lineStart()).includes(">");
      const text = quoted ? inner.replace(/\n[ \t]*>/g, "\n") : inner;
      const markdown = toMarkdown(tag, text, vault, isElement);
      // Components that each have a line to themselves are not one paragraph.
      const standsAlone = !isElement && endsLine && !lineStart().trim() && /^\S/.test(markdown);
      place(standsAlone ? `\n\n${markdown}\n\n` : markdown, endsLine);
    } else {
      place(literal ?? toMarkdown(tag, "", vault, isElement), /^[ \t]*\n/.test(inner));
      write(inner);
    }
  }

  function enter(frame: Omit<Frame, "done" | "line"> & { tag: Tag }, endsLine: boolean): void {
    const { tag, isElement = false, literal } = frame;
    const same = (other: Frame): boolean => other.tag?.name.toLowerCase() === tag.name.toLowerCase();
    if (tag.closes && ![...open, top].some(same)) {
      place(literal ?? "", endsLine);
    } else if (tag.closes) {
      while (!same(top)) pop(false);
      pop(true, endsLine);
    } else if (tag.selfClosing || (isElement && VOID.test(tag.name))) {
      place(toMarkdown(tag, "", vault, isElement), endsLine);
    } else {
      // Tags that need no end, as most shortcodes, would otherwise pile up.
      if (open.length >= MAX_DEPTH || (same(top) && END_IMPLIED.test(tag.name))) pop(false);
      open.push(top);
      top = { ...frame, done: "", line: "" };
    }
  }

  return {
    write,
    place,
    tag(tag, source, endsLine) {
      const isElement = mdx ? /^[a-z][a-z\d]*$/.test(tag.name) : isHtml(tag.name);
      if (isElement && tag.name.toLowerCase() === "br") {
        const line = lineStart();
        const inline = /^\s*(\||#+ )/.test(line) || !line.trim();
        return write(inline ? " " : endsLine ? "  " : `  \n${continuation(line)}`);
      }
      const isText = !mdx && !isElement && tag.attributes.size === 0;
      enter({ tag, isElement, literal: isText ? vault.hold(source) : undefined }, endsLine);
    },
    shortcode: (tag, endsLine) => enter({ tag }, endsLine),
    finish() {
      while (open.length > 0) pop(false);
      return top.done + top.line;
    },
  };
}
