import { type Failure, isFailure, toolError } from "../../core/failure";
import { plainText } from "../markdown/text";
import { type Heading, type PageBody, pathIn } from "../page";
import type { View } from "../visibility";
import { type More, readCursor } from "./cursor";
import { type Bounds, clip, cut, fitted, label, mostThatFit, type PageLabel, sizeOf } from "./fit";
import { type Found, findById, findBySlug, nearest } from "./lookup";

export interface PageContentInput {
  pageId?: string | number;
  slug?: string;
  section?: string;
  cursor?: string;
}

interface OutlineEntry {
  section: string;
  title: string;
  level: number;
}

export interface PageContentAnswer extends PageLabel, More {
  description: string;
  type: string;
  outline: OutlineEntry[];
  content: string;
}

interface Options extends Bounds {
  /** The path of the current page. */
  page: string | null;
  /** The host that the call came to, which on a preview is not the site's own. */
  host?: string | null;
}

/** The part of an answer that the outline may take, when the text does not fit beside all of it. */
const OUTLINE_SHARE = 0.4;

function findPage(view: View, { pageId, slug }: PageContentInput, options: Options): Found | Failure {
  if (pageId !== undefined && pageId !== "") return findById(view, options, pageId);
  if (slug !== undefined && !/^(#|$)/.test(slug)) return findBySlug(view, options, slug.trim());
  if (options.page !== null) return findBySlug(view, options, options.page);
  return toolError("There is no current page here. Name one; search finds it.", { code: "page_required" });
}

/** By its anchor, or else by its words. */
function findHeading(headings: readonly Heading[], name: string): Heading | undefined {
  const bare = name.replace(/^#+\s*/, "");
  const anchor = pathIn(bare).slice(1);
  const words = plainText(bare).toLowerCase();
  return (
    headings.find((heading) => heading.anchor === bare) ??
    headings.find((heading) => heading.text.toLowerCase() === words) ??
    headings.find((heading) => heading.anchor.toLowerCase() === anchor.toLowerCase())
  );
}

/** A section runs to the next heading that is not below it. */
function sectionUnder({ markdown, headings }: PageBody, heading: Heading): PageBody {
  const later = headings.slice(headings.indexOf(heading) + 1);
  const end = later.find(({ level }) => level <= heading.level)?.start ?? markdown.length;
  return { markdown: markdown.slice(heading.start, end), headings: later.filter(({ start }) => start < end) };
}

/** Drops the deepest levels until the outline fits, or only its top level is left. */
function outlineOf(headings: readonly Heading[], maxChars: number): OutlineEntry[] {
  let outline = headings.map(({ anchor, text, level }) => ({
    section: anchor,
    title: clip(text, 80),
    level,
  }));
  for (let deepest = 5; deepest > 0 && sizeOf(outline) > maxChars; deepest--) {
    const shallower = outline.filter(({ level }) => level <= deepest);
    if (shallower.length > 1) outline = shallower;
  }
  return outline;
}

/** Ends a part after a paragraph, a line or a word, unless that would waste half of it. */
function partOf(text: string, most: number): string {
  if (text.length <= most) return text;
  const part = cut(text, most);
  const gap = ["\n\n", "\n", " "].find((each) => part.lastIndexOf(each) > most / 2);
  return gap ? part.slice(0, part.lastIndexOf(gap) + gap.length) : part;
}

export function pageContent(
  view: View,
  input: PageContentInput,
  options: Options,
): PageContentAnswer | Failure {
  const { maxChars } = options;
  const found = findPage(view, input, options);
  if (isFailure(found)) return found;
  const body = view.snapshot.body(found.number);

  // A link's fragment that names no heading leads to the page, as it does in a browser.
  const name = input.section || /#(.+)/.exec(input.slug ?? "")?.[1];
  const heading = name ? findHeading(body.headings, name) : undefined;
  if (input.section && !heading) {
    const similar = nearest(input.section, body.headings, ({ anchor }) => anchor).map(({ anchor }) => anchor);
    return fitted(similar.length, maxChars, (count) =>
      toolError("The page has no such section. Use one of these, or leave section out for the outline.", {
        code: "section_not_found",
        sections: similar.slice(0, count),
      }),
    );
  }

  const { markdown, headings } = heading ? sectionUnder(body, heading) : body;
  const paging = readCursor(markdown, input.cursor);
  if (isFailure(paging)) return paging;
  const [start = 0, listed = 0] = paging.offsets;
  const rest = markdown.slice(start);
  const head = {
    ...label(found.page, maxChars),
    description: clip(found.page.description, maxChars / 12),
    type: found.page.type,
  };
  const whole = { ...head, outline: outlineOf(headings, Infinity), content: markdown };
  if (!input.cursor && markdown.length < maxChars && sizeOf(whole) <= maxChars) return whole;

  // An outline too long for one answer goes on in the next, as the text does.
  const share = (maxChars - sizeOf(head)) * OUTLINE_SHARE;
  const unlisted = outlineOf(headings, share).slice(listed);
  const shown = mostThatFit(unlisted.length, share, (count) => unlisted.slice(0, count));
  const answerWith = (content: string): PageContentAnswer => ({
    ...head,
    outline: unlisted.slice(0, shown),
    content,
    ...((content.length < rest.length || (shown > 0 && shown < unlisted.length)) &&
      paging.moreAt(start + content.length, listed + shown)),
  });
  const answer = fitted(rest.length, maxChars, (count) => answerWith(rest.slice(0, count)));
  return isFailure(answer) ? answer : answerWith(partOf(rest, answer.content.length));
}
