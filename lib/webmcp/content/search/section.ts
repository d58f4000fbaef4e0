import {
  COUNT_BITS,
  Field,
  fieldAt,
  MAX_COUNT,
  PAGE_SLOTS,
  postingsOf,
  SECTION_SLOTS,
  type Tables,
} from "./format";
import type { Term } from "./query";
import type { Tally } from "./tally";
import { WHOLE } from "./words";

const WEIGHTS: Record<number, number> = { [Field.heading]: 3, [Field.text]: 1, [Field.code]: 0.3 };
/** The whole page is about the words in its title, so the query's other words choose the section. */
const IN_TITLE = 0.25;

/** The position of the section that best answers the query. `fits` says how well each title and heading does. */
export function bestSection(
  tables: Tables,
  page: number,
  terms: (Term & { importance: number })[],
  fits: Tally,
): number {
  const start = tables.pageSlots[page] ?? 0;
  const end = tables.pageSlots[page + 1] ?? 0;
  const scores: number[] = new Array((end - start - PAGE_SLOTS) / SECTION_SLOTS).fill(0);
  let total = 0;
  for (const { matches, importance } of terms) {
    const counts = new Map<number, number>();
    let weight = importance;
    for (const { form, closeness } of matches) {
      const postings = postingsOf(tables, form.id);
      for (let at = firstFrom(postings, start); at < postings.length; at++) {
        const posting = postings[at] ?? 0;
        if (posting >>> COUNT_BITS >= end) break;
        const slot = (posting >>> COUNT_BITS) - start;
        if (slot === Field.title) weight = importance * IN_TITLE;
        if (slot < PAGE_SLOTS) continue;
        const section = Math.floor((slot - PAGE_SLOTS) / SECTION_SLOTS);
        const count = (closeness * (WEIGHTS[fieldAt(slot)] ?? 0) * (posting & MAX_COUNT)) / WHOLE;
        counts.set(section, (counts.get(section) ?? 0) + count);
      }
    }
    for (const [section, count] of counts)
      scores[section] = (scores[section] ?? 0) + (weight * count) / (count + 0.5);
    total += weight;
  }

  // The title heads the first section that has a match, but only for a query that asks for nothing more.
  const whole = terms.reduce((sum, { importance }) => sum + importance, 0);
  const titleFit = total <= whole * IN_TITLE * 1.001 ? fits.get(start + Field.title) : 0;
  const first = scores.findIndex((score) => score > 0);
  let best = { section: 0, score: 0 };
  scores.forEach((words, section) => {
    const fit = Math.max(
      fits.get(start + PAGE_SLOTS + section * SECTION_SLOTS),
      section === first ? titleFit : 0,
    );
    const score = words / total + fit / whole;
    if (score > best.score) best = { section, score };
  });
  return best.section;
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
