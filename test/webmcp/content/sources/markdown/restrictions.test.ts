import fc from "fast-check";
import { expect, test } from "vitest";
import { readPages, viewOf } from "@/test/support/content";

/** A key's words, and values with which it shuts an anonymous visitor out. */
const RESTRICTING = [
  ["draft", ["true", "True", "yes", '"true"', "1", "ture", "true # for now", "[true]", ""]],
  ["hidden", ["true", "ON"]],
  ["private", ["true"]],
  ["published", ["false", "no", "2999-01-01"]],
  ["groups", ["members", '["members"]', '"a, b"', "[]", "", "null", "{ a: b }", "\n  - members"]],
  [
    "publish date",
    ["2999-01-01", '"1 March 2999"', "2999-01-01T09:00:00+01:00", "2999-02-30", "01/02/2999", "soon"],
  ],
  ["expiry date", ["2001-01-01", '"March 1st, 2001"', "2001-01-01 09:00", "2001", "yesterday"]],
  ["visibility", ['"private"', '"members"']],
  ["status", ['"draft"', "Draft"]],
];
const SPELLINGS = [
  (words) => words.replace(/ (.)/, (_, letter) => letter.toUpperCase()),
  (words) => words.replace(" ", "_"),
  (words) => words.replace(" ", "-").toUpperCase(),
  (words) => `"${words}"`,
];
const HARMLESS = [
  ["title", '"Tea"'],
  ["tags", '["a", "b"]'],
  ["weight", "3"],
  ["date", '"2020-01-01"'],
  ["summary", '"draft: false"'],
];
const SLIPS = [
  "# A note",
  "",
  "\t",
  "note: |",
  "note: >",
  'note: "open',
  'shut"',
  "note: [",
  "note:",
  "- item",
  "a: &a b",
  "<<: *a",
  "? a",
  "__proto__: a",
  "order: x",
];

const FORMATS = [
  { opening: "---", sign: ": ", closing: "---" },
  { opening: "--- ", sign: " : ", closing: "..." },
  { opening: "+++", sign: " = ", closing: "+++" },
];
const MISTYPED = [
  { opening: "---", sign: ":", closing: "---" },
  { opening: "---", sign: " = ", closing: "---" },
  { opening: "+++", sign: ": ", closing: "+++" },
  { opening: "---", sign: ": ", closing: "" },
];

const restricting = fc
  .constantFrom(...RESTRICTING)
  .chain(([words, values]) =>
    fc.tuple(fc.constantFrom(...SPELLINGS.map((spell) => spell(words))), fc.constantFrom(...values)),
  );

/** A file with these fields and lines in any order, as an editor might save it. */
const filesOf = (formats, lines) =>
  fc
    .tuple(
      fc.constantFrom(...formats),
      fc
        .tuple(fc.subarray(HARMLESS), lines)
        .chain((both) => fc.shuffledSubarray(both.flat(), { minLength: both.flat().length })),
      fc.constantFrom("", "\ufeff", "\n"),
      fc.constantFrom("\n", "\r\n"),
    )
    .map(([{ opening, sign, closing }, fields, start, end]) =>
      [start + opening, ...fields.map((field) => field.join(sign)), closing, "Text."]
        .join("\n")
        .replaceAll("\n", end),
    );

function outcomeOf(text) {
  try {
    return viewOf(readPages({ "tea.md": text })).pages.length > 0 ? "public" : "restricted";
  } catch (error) {
    expect(error.message).toMatch(/^The content cannot be read:\n {2}- .*tea\.md:\d+: \S/);
    return "refused";
  }
}

test("a file with a restricting key is restricted, or refused with its line, and never public", () => {
  const slips = fc.array(fc.constantFrom(...SLIPS.map((line) => [line])), { maxLength: 2 });
  const lines = fc.tuple(restricting, slips).map(([field, others]) => [field, ...others]);
  const seen = { restricted: 0, refused: 0 };
  fc.assert(
    fc.property(fc.oneof(filesOf(FORMATS, lines), filesOf([...FORMATS, ...MISTYPED], lines)), (text) => {
      const outcome = outcomeOf(text);
      expect(outcome).not.toBe("public");
      seen[outcome] += 1;
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(Math.min(seen.restricted, seen.refused)).toBeGreaterThan(100);
});

test("the same files without it are public", () => {
  fc.assert(
    fc.property(filesOf(FORMATS, fc.constant([])), (text) => outcomeOf(text) === "public"),
    { seed: 2, numRuns: 100 },
  );
});
