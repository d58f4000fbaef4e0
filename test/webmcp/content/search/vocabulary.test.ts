import fc from "fast-check";
import { expect, test } from "vitest";
import { buildIndex } from "@/lib/webmcp/content/search/build";
import { openIndex } from "@/lib/webmcp/content/search/open";

// Few letters, so that words are often each other's prefixes, typos, halves and forms.
const letters = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(..."aeést"), minLength, maxLength });
const word = fc.oneof(
  letters(1, 5),
  letters(0, 2).map((end) => `sta${end}`),
  fc
    .tuple(
      fc.constantFrom("test", "state", "seat"),
      fc.constantFrom("", "s", "ing", "ée", "es", "State", "seat"),
    )
    .map((parts) => parts.join("")),
  fc.string({ unit: fc.constantFrom(..."東京都の"), minLength: 1, maxLength: 4 }),
);
const text = (maxLength: number) =>
  fc.array(word, { maxLength, size: "max" }).map((words) => words.join(" "));
const document = fc.record({
  path: text(3).map((words) => `/${words.replaceAll(" ", "/")}`),
  title: text(3),
  description: text(3),
  sections: fc.array(fc.record({ heading: text(2), text: text(15), code: text(3) }), { maxLength: 3 }),
});

test("with a mask, the answer is that of an index built without the unreadable pages", () => {
  let answered = 0;
  fc.assert(
    fc.property(
      fc.array(fc.tuple(document, fc.boolean()), { minLength: 2, maxLength: 16, size: "max" }),
      fc.array(text(3), { minLength: 10, maxLength: 10 }),
      fc.constantFrom("en", "fr", "de"),
      fc.integer({ min: 1, max: 10 }),
      (site, queries, locale, limit) => {
        const whole = openIndex(
          buildIndex(
            site.map(([page]) => page),
            locale,
          ),
        );
        const readable = Uint8Array.from(site, ([, shown]) => Number(shown));
        const kept = site.flatMap(([page, shown], at) => (shown ? { page, at } : []));
        const without = openIndex(
          buildIndex(
            kept.map(({ page }) => page),
            locale,
          ),
        );
        for (const query of queries) {
          // Another viewer's search must leave nothing behind.
          whole.search(query, { readable: readable.map(() => 1), limit });
          const { hits, terms } = without.search(query, {
            readable: new Uint8Array(kept.length).fill(1),
            limit,
          });
          expect(whole.search(query, { readable, limit })).toEqual({
            hits: hits.map((hit) => ({ ...hit, document: kept[hit.document]?.at })),
            terms,
          });
          if (hits.length > 1) answered++;
        }
      },
    ),
    { seed: 20270102, numRuns: 200 },
  );
  expect(answered).toBeGreaterThan(500);
});

test("an unreadable page's word is neither offered as a correction nor kept from being corrected", () => {
  const pages = ["Merger", "Merged"].map((title) => ({ path: "/", title, description: "", sections: [] }));
  const index = openIndex(buildIndex(pages, "de"));
  const search = (query: string) => index.search(query, { readable: Uint8Array.of(0, 1), limit: 5 });
  const onlyMerged = { hits: [{ document: 1, section: 0 }], terms: ["merged"] };
  expect(["merger", "mergex", "merg"].map(search)).toEqual([onlyMerged, onlyMerged, onlyMerged]);
});
