// A page's score is BM25F over its fields, plus a bonus for a title, name or heading that says what the query says.
import { COUNT_BITS, Field, fieldAt, MAX_COUNT, postingsOf, type Tables } from "./format";
import type { Term } from "./query";
import { bestSection } from "./section";
import { Tally } from "./tally";
import type { SearchHit } from "./types";
import { WHOLE } from "./words";

/** By `Field`: what one occurrence counts for, and the bonus when the whole field fits the whole query. */
const FIELDS = [
  { weight: 5, bonus: 0.6 }, // title
  { weight: 5, bonus: 0.6 }, // name
  { weight: 4, bonus: 0 }, // folders
  { weight: 2, bonus: 0 }, // description
  { weight: 3, bonus: 0.4 }, // heading
  { weight: 1, bonus: 0 }, // text
  { weight: 0.2, bonus: 0 }, // code
];
/** BM25's k1 and b. A long page is usually the main one on its subject, so length counts little against it. */
const SATURATION = 4;
const LENGTH_PENALTY = 0.25;
/** For having a word at all, so that a page with every word beats one that repeats a few. */
const PRESENCE = 0.1;
/** Flattens BM25's idf: a query's rarest word is often incidental. */
const RARITY_POWER = 0.75;
/** An overview is wanted more often than a page deep below it. */
const DEPTH_POWER = -0.25;

export type Rank = (terms: Term[], readable: Uint8Array, limit: number) => SearchHit[];

/** Every statistic is taken from the readable pages, so that the others cannot show in the order. */
export function ranker(tables: Tables): Rank {
  const { pageSlots, pageLengths, pageDepths, slotPages, slotLengths } = tables;
  const bySlot = (): Tally => new Tally(slotPages.length);
  const byPage = (): Tally => new Tally(pageLengths.length);
  // Shared by all queries, each of which leaves them empty.
  const [slotCounts, queryCovered, slotCovered, fits] = [bySlot(), bySlot(), bySlot(), bySlot()];
  const [pageCounts, scores, titleBonuses, headingBonuses] = [byPage(), byPage(), byPage(), byPage()];
  const pageOf = (slot: number): number => slotPages[slot] ?? 0;
  const fieldOf = (slot: number): number => fieldAt(slot - (pageSlots[pageOf(slot)] ?? 0));

  /** Adds one term to the scores, and returns how much it matters. */
  function addTerm({ share, matches }: Term, readable: Uint8Array, site: Statistics): number {
    for (const { form, closeness } of matches) {
      for (const posting of postingsOf(tables, form.id)) {
        const slot = posting >>> COUNT_BITS;
        if (readable[pageOf(slot)]) slotCounts.add(slot, (closeness * (posting & MAX_COUNT)) / WHOLE);
      }
    }
    const labels: { slot: number; match: number }[] = [];
    slotCounts.drain((slot, count) => {
      const page = pageOf(slot);
      const field = fieldOf(slot);
      const length = field >= Field.text ? (pageLengths[page] ?? 0) / site.meanLength : 1;
      pageCounts.add(page, (count * (FIELDS[field]?.weight ?? 1)) / (1 + LENGTH_PENALTY * (length - 1)));
      if (FIELDS[field]?.bonus) labels.push({ slot, match: Math.min(1, (count * WHOLE) / share) });
    });
    const rarity = Math.log((site.pages + 1) / (pageCounts.size + 0.5)) ** RARITY_POWER;
    const importance = (rarity * share) / WHOLE;
    pageCounts.drain((page, count) =>
      scores.add(page, importance * (PRESENCE + count / (count + SATURATION))),
    );
    for (const { slot, match } of labels) {
      queryCovered.add(slot, importance * match);
      slotCovered.add(slot, (match * share * share) / WHOLE);
    }
    return importance;
  }

  /** A label fits as far as it holds the query's words, and holds no others. */
  function addFit(slot: number, covered: number): void {
    const fit = covered * Math.min(1, slotCovered.get(slot) / (slotLengths[slot] ?? 1)) ** 1.25;
    const field = fieldOf(slot);
    fits.add(slot, fit);
    (field === Field.heading ? headingBonuses : titleBonuses).raise(
      pageOf(slot),
      fit * (FIELDS[field]?.bonus ?? 0),
    );
  }

  return (terms, readable, limit) => {
    const site = statistics(pageLengths, readable);
    const weighed = terms.map((term) => ({ ...term, importance: addTerm(term, readable, site) }));
    queryCovered.drain(addFit);
    const totals: Scored[] = [];
    scores.drain((page, score) => {
      const prior = (1 + Math.max(1, pageDepths[page] ?? 0)) ** DEPTH_POWER;
      totals.push({ page, score: (score + titleBonuses.get(page) + headingBonuses.get(page)) * prior });
    });
    const hits = best(totals, limit).map(({ page }) => ({
      document: page,
      section: bestSection(tables, page, weighed, fits),
    }));
    for (const tally of [slotCovered, fits, titleBonuses, headingBonuses]) tally.drain();
    return hits;
  };
}

interface Statistics {
  pages: number;
  meanLength: number;
}

function statistics(pageLengths: Uint32Array, readable: Uint8Array): Statistics {
  let pages = 0;
  let length = 0;
  for (let page = 0; page < pageLengths.length; page++) {
    if (!readable[page]) continue;
    pages++;
    length += pageLengths[page] ?? 0;
  }
  return { pages, meanLength: length / pages || 1 };
}

interface Scored {
  page: number;
  score: number;
}

/** Sorting bare numbers is several times quicker, so that finds the cut and only the rest is sorted in full. */
function best(pages: Scored[], limit: number): Scored[] {
  const cut = new Float64Array(pages.map(({ score }) => score)).sort().at(-limit) ?? 0;
  return pages
    .filter(({ score }) => score >= cut)
    .sort((a, b) => b.score - a.score || a.page - b.page)
    .slice(0, limit);
}
