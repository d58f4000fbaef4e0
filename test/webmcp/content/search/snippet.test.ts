import fc from "fast-check";
import { expect, test } from "vitest";
import { buildIndex } from "@/lib/webmcp/content/search/build";
import { openIndex } from "@/lib/webmcp/content/search/open";
import { snippet } from "@/lib/webmcp/content/search/snippet";

function snippetFor(text: string, query: string) {
  const page = { path: "/", title: "", description: "", sections: [{ heading: "", text, code: "" }] };
  const { terms } = openIndex(buildIndex([page], "en")).search(query, {
    readable: Uint8Array.of(1),
    limit: 1,
  });
  return snippet(text, terms, "en", 60);
}

const filler = "and so the day went on ".repeat(300);

test.each([
  ["grind", "grinding"],
  ["grnider", "grinder"],
  ["creme", "Crème"],
  ["effect", "useEffect"],
  ["the kettle", "kettle"],
])("%s shows %s between whole words", (query, word) => {
  const words = "(?:and|so|the|day|went|on)";
  expect(snippetFor(`${filler}${word} ${filler}`, query)).toMatch(
    new RegExp(`^…(${words} )+${word}( ${words})+…$`),
  );
});

test.each(["搜索", "東京"])("%s is shown from the middle of a sentence", (word) => {
  expect(snippetFor(`${"很长的句子".repeat(50)}${word}${"很长的句子".repeat(50)}`, word)).toContain(
    `句子${word}很长`,
  );
});

test("the passage with most of the query wins", () => {
  expect(snippetFor(`cold ${filler} cold brew ${filler} brew`, "cold brew")).toContain("cold brew");
});

test("a short text is whole and on one line, and one without a match shows its start", () => {
  expect(snippet(" Two\n lines ", [], "en", 60)).toBe("Two lines");
  expect(snippet(filler, ["absent"], "en", 18)).toBe("and so the day…");
});

test("a snippet keeps to its length, splits no character, and holds a match that fits", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "bc ", " ", "\n", "𠮷", "😀", "é", "京"),
    maxLength: 150,
    size: "max",
  });
  fc.assert(
    fc.property(text, text, fc.nat(120), (before, after, maxChars) => {
      const shown = snippet(`${before} needle ${after}`, ["needle"], "en", maxChars);
      expect(shown.length).toBeLessThanOrEqual(maxChars);
      expect(shown.isWellFormed()).toBe(true);
      if (maxChars >= "…needle…".length) expect(shown).toContain("needle");
    }),
    { seed: 20270102, numRuns: 1000 },
  );
});
