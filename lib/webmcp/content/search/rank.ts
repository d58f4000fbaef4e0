// A page's score is BM25F over its fields, plus a bonus for a title, name or heading that says what the query says.
import { COUNT_BITS, Field, MAX_COUNT, type OpenTables } from "./format";
import type { Match, Term } from "./query";
import { bestSection } from "./section";
import { add, clear, raise, type Tally, tally } from "./tally";
import type { SearchHit } from "./types";
import { WHOLE } from "./words";

// By `Field`:   title, name, folders, description, heading, text, code
/** What one occurrence counts for. */
const WEIGHTS = Float64Array.of(5, 5, 4, 2, 3, 1, 0.2);
/** The bonus when the whole field fits the whole query. The fields that have one are a page's labels. */
const BONUSES = Float64Array.of(0.6, 0.6, 0, 0, 0.5, 0, 0);
/** Above 1, so that a label's other words count against it more than in proportion. */
const FIT_POWER = 1.25;
/** Below 1, since a query often says more than the label that it is after. */
const QUERY_POWER = 0.5;
/** BM25's k1 and b. A long page is usually the main one on its subject, so length counts little against it. */
const SATURATION = 8;
const LENGTH_PENALTY = 0.15;
/** For having a word at all, so that a page with every word beats one that repeats a few. */
const PRESENCE = 0.1;
/** Flattens BM25's idf: a query's rarest word is often incidental. */
const RARITY_POWER = 0.75;
/** An overview is wanted more often than a page deep below it. */
const DEPTH_POWER = -0.25;

export type Rank = (terms: Term[], readable: Uint8Array, limit: number) => SearchHit[];

/** Every statistic is taken from the readable pages, so that the others cannot show in the order. */
export function ranker(tables: OpenTables): Rank {
  const { pageLengths, pageDepths, slotPages, slotFields, slotLengths, postingsOf } = tables;
  const bySlot = (): Tally => tally(slotPages.length);
  const byPage = (): Tally => tally(pageLengths.length);
  // Shared by all queries, each of which leaves them empty.
  const [labelCounts, queryCovered, labelCovered, fits] = [bySlot(), bySlot(), bySlot(), bySlot()];
  const [textCounts, pageCounts, scores] = [byPage(), byPage(), byPage()];
  const [titleBonuses, headingBonuses] = [byPage(), byPage()];

  /** The hot loop. It is kept plain, since a server's first query runs it before it is compiled. */
  function count({ form, closeness }: Match, readable: Uint8Array): void {
    const postings = postingsOf(form.id);
    for (let at = 0; at < postings.length; at++) {
      const posting = postings[at] ?? 0;
      const slot = posting >>> COUNT_BITS;
      const page = slotPages[slot] ?? 0;
      if (!readable[page]) continue;
      const field = slotFields[slot] ?? 0;
      const times = (closeness * (posting & MAX_COUNT)) / WHOLE;
      add(field >= Field.text ? textCounts : pageCounts, page, times * (WEIGHTS[field] ?? 1));
      if (BONUSES[field]) add(labelCounts, slot, times);
    }
  }

  /** Adds one term to the scores, and returns how much it matters. */
  function score({ share, matches }: Term, readable: Uint8Array, site: Statistics): number {
    for (const match of matches) count(match, readable);
    textCounts.keys.forEach((page) => {
      const length = (pageLengths[page] ?? 0) / site.meanLength;
      add(pageCounts, page, (textCounts.sums[page] ?? 0) / (1 + LENGTH_PENALTY * (length - 1)));
    });
    const rarity = Math.log((site.pages + 1) / (pageCounts.keys.length + 0.5)) ** RARITY_POWER;
    const importance = (rarity * share) / WHOLE;
    pageCounts.keys.forEach((page) => {
      const times = pageCounts.sums[page] ?? 0;
      add(scores, page, importance * (PRESENCE + times / (times + SATURATION)));
    });
    labelCounts.keys.forEach((slot) => {
      const match = Math.min(1, ((labelCounts.sums[slot] ?? 0) * WHOLE) / share);
      add(queryCovered, slot, importance * match);
      add(labelCovered, slot, (match * share * share) / WHOLE);
    });
    [textCounts, pageCounts, labelCounts].forEach(clear);
    return importance;
  }

  /** A label fits as far as it holds the query's words, and holds no others. */
  function fitLabel(slot: number, wholeQuery: number): void {
    const covered = Math.min(1, (labelCovered.sums[slot] ?? 0) / (slotLengths[slot] ?? 1));
    const fit = (queryCovered.sums[slot] ?? 0) * covered ** FIT_POWER;
    const field = slotFields[slot] ?? 0;
    const part = (queryCovered.sums[slot] ?? 0) / wholeQuery;
    add(fits, slot, fit);
    raise(
      field === Field.heading ? headingBonuses : titleBonuses,
      slotPages[slot] ?? 0,
      fit * part ** (QUERY_POWER - 1) * (BONUSES[field] ?? 0),
    );
  }

  function total(page: number): number {
    const bonus = (titleBonuses.sums[page] ?? 0) + (headingBonuses.sums[page] ?? 0);
    return ((scores.sums[page] ?? 0) + bonus) * (1 + Math.max(1, pageDepths[page] ?? 0)) ** DEPTH_POWER;
  }

  return (terms, readable, limit) => {
    const site = statistics(pageLengths, readable);
    const weighed = terms.map((term) => ({ matches: term.matches, importance: score(term, readable, site) }));
    const wholeQuery = weighed.reduce((sum, { importance }) => sum + importance, 0);
    for (const slot of queryCovered.keys) fitLabel(slot, wholeQuery);
    const hits = best(scores.keys, total, limit).map((page) => ({
      document: page,
      section: bestSection(tables, page, weighed, fits.sums),
    }));
    [queryCovered, labelCovered, fits, scores, titleBonuses, headingBonuses].forEach(clear);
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

/** Sorting bare numbers is several times quicker, so that finds the cut and only the rest is sorted in full. */
function best(pages: number[], scoreOf: (page: number) => number, limit: number): number[] {
  const scores = pages.map(scoreOf);
  const cut = new Float64Array(scores).sort().at(-limit) ?? 0;
  return pages
    .filter((_, at) => (scores[at] ?? 0) >= cut)
    .map((page) => ({ page, score: scoreOf(page) }))
    .sort((a, b) => b.score - a.score || a.page - b.page)
    .slice(0, limit)
    .map(({ page }) => page);
}
