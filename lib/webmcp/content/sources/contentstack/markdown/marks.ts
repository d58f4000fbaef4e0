// What an entry may show of another is known only once all are read, so until then a mark keeps the place.
import { escapeMarkdown } from "../../../markdown/escape";

/** Unicode keeps these characters for a program's own use. The first three are the vault's. */
export const RESERVED = /[\ufdd0-\ufdd4]/g;

export type MarkKind = "block" | "inline" | "link";

export function mark(kind: MarkKind, uid: string, label = ""): string {
  const text = label.replace(/\ufdd3\w+:[\w-]+:|\ufdd4/g, "").replace(/\s+/g, " ");
  return `\ufdd3${kind}:${uid}:${text}\ufdd4`;
}

/** `line` is what stands before the mark on its line. */
export function fillMarks(
  markdown: string,
  fill: (mark: { kind: string; uid: string; label: string; line: string }) => string,
): string {
  return markdown.replace(
    /\ufdd3(\w+):([\w-]+):([^\ufdd4]*)\ufdd4/g,
    (_, kind: string, uid: string, label: string, at: number) =>
      fill({ kind, uid, label, line: markdown.slice(markdown.lastIndexOf("\n", at) + 1, at) }),
  );
}

/** An editor's plain text as Markdown that reads the same. */
export function escapeText(text: string): string {
  return escapeMarkdown(text.replace(RESERVED, ""));
}

/** Plain text with its paragraphs and line breaks. */
export function paragraphs(text: string): string {
  return escapeText(text.trim().replace(/[^\S\n]+/g, " "))
    .replace(/ ?\n ?/g, "\n")
    .replace(/(?<!\n)\n(?!\n)/g, "\\\n")
    .replace(/\n{3,}/g, "\n\n");
}

/** An address that a link may lead to, or "". */
export function safeHref(href: unknown): string {
  const text =
    typeof href === "string"
      ? href
          .replace(RESERVED, "")
          .replace(/\p{Cc}/gu, "")
          .trim()
      : "";
  return /^[^/?#]*:/.test(text) && !/^(https?|mailto|tel):/i.test(text) ? "" : text.replaceAll("\\", "%5C");
}
