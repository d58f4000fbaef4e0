import { COUNT_BITS, Field, MAX_COUNT, type OpenTables, PAGE_SLOTS, SECTION_SLOTS } from "./format";
import type { Match } from "./query";
import { WHOLE } from "./words";

/** What one occurrence counts for in a section's heading, text and code. */
const WEIGHTS = [3, 1, 0.3];
const SATURATION = 0.5;
/** The whole page is about the words in its title, so the query's other words choose the section. */
const IN_TITLE = 0.25;

/** The position of the section that best answers a query. `fits` says, by slot, how well titles and headings do. */
export function bestSection(
  tables: OpenTables,
  page: number,
  terms: { matches: Match[]; importance: number }[],
  fits: Float64Array,
): number {
  const start = tables.pageSlots[page] ?? 0;
  const end = tables.pageSlots[page + 1] ?? 0;
  const scores: number[] = new Array((end - start - PAGE_SLOTS) / SECTION_SLOTS).fill(0);
  let importances = 0;
  let weights = 0;
  let allInTitle = true;
  for (const { matches, importance } of terms) {
    const { counts, inTitle } = countBySection(tables, matches, start, end);
    const weight = inTitle ? importance * IN_TITLE : importance;
    counts.forEach((count, section) => {
      scores[section] = (scores[section] ?? 0) + (weight * count) / (count + SATURATION);
    });
    importances += importance;
    weights += weight;
    allInTitle &&= inTitle;
  }

  // For a query that asks for nothing beyond the title, the title heads the first section with a match.
  const titled = allInTitle ? scores.findIndex((score) => score > 0) : -1;
  let best = { section: 0, score: 0 };
  scores.forEach((words, section) => {
    const headingFit = fits[start + PAGE_SLOTS + section * SECTION_SLOTS] ?? 0;
    const titleFit = section === titled ? (fits[start + Field.title] ?? 0) : 0;
    const score = words / weights + Math.max(headingFit, titleFit) / importances;
    if (score > best.score) best = { section, score };
  });
  return best.section;
}

function countBySection(
  { postingsOf }: OpenTables,
  matches: Match[],
  start: number,
  end: number,
): { counts: Map<number, number>; inTitle: boolean } {
  const counts = new Map<number, number>();
  let inTitle = false;
  for (const { form, closeness } of matches) {
    const postings = postingsOf(form.id);
    for (let at = firstFrom(postings, start); at < postings.length; at++) {
      const posting = postings[at] ?? 0;
      const slot = posting >>> COUNT_BITS;
      if (slot >= end) break;
      inTitle ||= slot === start + Field.title;
      const offset = slot - start - PAGE_SLOTS;
      if (offset < 0) continue;
      const section = Math.floor(offset / SECTION_SLOTS);
      const count = (closeness * (WEIGHTS[offset % SECTION_SLOTS] ?? 0) * (posting & MAX_COUNT)) / WHOLE;
      counts.set(section, (counts.get(section) ?? 0) + count);
    }
  }
  return { counts, inTitle };
}

/** Where the postings of `slot` and later slots begin. */
function firstFrom(postings: Uint32Array, slot: number): number {
  let low = 0;
  let high = postings.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((postings[middle] ?? 0) >>> COUNT_BITS < slot) low = middle + 1;
    else high = middle;
  }
  return low;
}
