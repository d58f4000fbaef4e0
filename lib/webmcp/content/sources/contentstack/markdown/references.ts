import { hrefOf, type Restriction } from "../../../page";
import { continuation } from "../../markdown/clean/vault";
import type { Document } from "../document";
import { escapeText, fillMarks } from "./marks";

/** A document in its place on the site, with the restrictions of the pages above it too. */
export interface Placed extends Document {
  restrictions: Restriction[];
}

/** As deep as Contentstack itself follows references. */
const MAX_DEPTH = 3;
/** Entries that include each other many times over must not multiply without end. */
const MAX_INCLUDED_CHARS = 500_000;

/** Whether everyone who may read the page, at any time from now on, may read the target too. */
function isOpenTo(page: Placed, target: Placed, now: number): boolean {
  const own = page.restrictions;
  return target.restrictions.every(
    ({ groups, publishDate = now, expiryDate }) =>
      (!groups || own.some((each) => each.groups?.every((group) => groups.includes(group)))) &&
      (publishDate <= now || own.some((each) => (each.publishDate ?? now) >= publishDate)) &&
      (expiryDate === undefined || own.some((each) => (each.expiryDate ?? Infinity) <= expiryDate)),
  );
}

/** A page's Markdown, with a link for each page that it refers to and the text of each other entry. */
export function withReferences(page: Placed, shown: ReadonlyMap<string, Placed>, now: number): string {
  let included = 0;
  const fill = (markdown: string, trail: string[]): string =>
    fillMarks(markdown, ({ kind, uid, label, line }) => {
      const target = shown.get(uid);
      if (!target || !isOpenTo(page, target, now)) return label;
      const title = escapeText(target.title);
      if (target.path) return `[${label || title}](${hrefOf(target.path)})`;
      if (kind !== "block" || line.includes("|")) return label || title;
      included += target.markdown.length;
      if (trail.includes(uid) || trail.length > MAX_DEPTH || included > MAX_INCLUDED_CHARS) return title;
      const parts = [
        `**${title}**`,
        escapeText(target.description ?? ""),
        fill(target.markdown, [...trail, uid]),
      ];
      return parts
        .filter(Boolean)
        .join("\n\n")
        .replaceAll("\n", `\n${continuation(line)}`);
    });
  const markdown = fill(page.markdown, [page.uid]);
  // What was left out leaves blank lines behind, which only code may keep.
  return markdown === page.markdown
    ? markdown
    : markdown.replace(/(^ *(`{3,}).*\n[\s\S]*?^ *\2)|\n{3,}/gm, (_, code?: string) => code ?? "\n\n").trim();
}
