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
import type { SearchHit } from "./types";
import { WHOLE } from "./words";

export const R = {
  title: 6,
  name: 4,
  folders: 2,
  description: 2,
  heading: 3,
  code: 0.2,
  k: 2,
  b: 0.6,
  lt: 0.6,
  ln: 0.4,
  lh: 0.4,
  pq: 1,
  pl: 1,
};

export function rank(tables: Tables, terms: Term[], readable: Uint8Array, limit: number): SearchHit[] {
  const { pageSlots, pageLengths, slotPages, slotLengths } = tables;
  const W = [R.title, R.name, R.folders, R.description, R.heading, 1, R.code];
  const L = [R.lt, R.ln, 0, 0, R.lh, 0, 0];
  let pages = 0;
  let words = 0;
  pageLengths.forEach((length, page) => {
    if (!readable[page]) return;
    pages++;
    words += length;
  });
  const average = words / pages || 1;
  const scores = new Float64Array(pageLengths.length);
  const counts = new Float64Array(pageLengths.length);
  const labels = new Map<number, { query: number; label: number }>();
  const rarities: number[] = [];
  let total = 0;
  for (const { weight, matches } of terms) {
    const found: number[] = [];
    const inLabels = new Map<number, [number, number]>();
    for (const { form, closeness } of matches) {
      for (const posting of postingsOf(tables, form.id)) {
        const slot = posting >>> COUNT_BITS;
        const page = slotPages[slot] ?? 0;
        if (!readable[page]) continue;
        const field = fieldAt(slot - (pageSlots[page] ?? 0));
        const count = (closeness * (posting & MAX_COUNT)) / WHOLE;
        const norm = field >= Field.heading ? 1 - R.b + (R.b * (pageLengths[page] ?? 0)) / average : 1;
        if (counts[page] === 0) found.push(page);
        counts[page] = (counts[page] ?? 0) + (count * (W[field] ?? 0)) / norm;
        if (L[field] && closeness > (inLabels.get(slot)?.[0] ?? 0)) inLabels.set(slot, [closeness, count]);
      }
    }
    const rarity = weight * Math.log(1 + (pages - found.length + 0.5) / (found.length + 0.5));
    rarities.push(rarity);
    total += rarity;
    for (const page of found) {
      const count = counts[page] ?? 0;
      scores[page] = (scores[page] ?? 0) + (rarity * count) / (count + R.k);
      counts[page] = 0;
    }
    for (const [slot, [closeness, count]] of inLabels) {
      const label = labels.get(slot) ?? { query: 0, label: 0 };
      label.query += rarity * closeness;
      label.label += count * WHOLE;
      labels.set(slot, label);
    }
  }
  for (const [slot, { query, label }] of labels) {
    const page = slotPages[slot] ?? 0;
    const bonus =
      (L[fieldAt(slot - (pageSlots[page] ?? 0))] ?? 0) *
      total *
      (query / total) ** R.pq *
      Math.min(1, label / (slotLengths[slot] ?? 1)) ** R.pl;
    counts[page] = Math.max(counts[page] ?? 0, bonus);
  }
  const ranked: [number, number][] = [];
  scores.forEach((score, page) => {
    if (score > 0) ranked.push([page, score + (counts[page] ?? 0)]);
  });
  return ranked
    .sort((a, b) => b[1] - a[1])
    .slice(0, limit)
    .map(([page]) => {
      const first = (pageSlots[page] ?? 0) + PAGE_SLOTS;
      const end = pageSlots[page + 1] ?? 0;
      const sections = new Float64Array((end - first) / SECTION_SLOTS);
      terms.forEach(({ matches }, at) => {
        for (const { form } of matches)
          for (const posting of postingsOf(tables, form.id)) {
            const slot = posting >>> COUNT_BITS;
            const section = Math.floor((slot - first) / SECTION_SLOTS);
            if (slot >= first && slot < end)
              sections[section] = (sections[section] ?? 0) + (rarities[at] ?? 0);
          }
      });
      return { document: page, section: Math.max(0, sections.indexOf(Math.max(...sections))) };
    });
}
