import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contentTypes } from "@/lib/webmcp/content/answers/content-types";
import { navigation } from "@/lib/webmcp/content/answers/navigation";
import { pageContent } from "@/lib/webmcp/content/answers/page-content";
import { search } from "@/lib/webmcp/content/answers/search";
import { viewOf } from "@/test/support/content";

const markdown = Array.from({ length: 30 }, (_, n) => `## Part ${n}\nA kettle 😀😀 on the stove.\n`).join("");
const view = viewOf(
  Array.from({ length: 40 }, (_, n) => ({ path: `/p${n}`, title: `Page ${n}`, type: `t${n}`, markdown })),
);
const options = { maxChars: 600, url: "", maxResults: 20, maxDepth: 4, page: "/p0" };
/** More than any of these answers has. */
const MAX_PARTS = 60;

describe.each(Object.entries({ pageContent, navigation, search, contentTypes }))("%s", (_, answer) => {
  const partAt = (cursor?: string) => answer(view, { query: "kettle", cursor }, options);

  test("a made-up cursor is refused, and never echoed", () => {
    fc.assert(
      fc.property(fc.oneof(fc.string({ minLength: 1 }), fc.stringMatching(/^\d{1,12}\.\w{8}$/)), (cursor) => {
        expect(partAt(cursor).error).toEqual({
          code: "invalid_cursor",
          message: expect.stringMatching(/^This cursor .* without it\.$/),
        });
      }),
      { seed: 1 },
    );
  });

  test("from a cursor with edited offsets, every part fits and the paging ends", () => {
    const hash = partAt().cursor.split(".").at(-1);
    const offset = fc.oneof(fc.nat(45), fc.nat(markdown.length + 5), fc.nat(999_999_999));
    fc.assert(
      fc.property(fc.array(offset, { minLength: 1, maxLength: 2 }), (offsets) => {
        let cursor = [...offsets, hash].join(".");
        for (let parts = 0; cursor; parts += 1) {
          const part = partAt(cursor);
          expect(part.error).toBeUndefined();
          expect(JSON.stringify(part).length).toBeLessThanOrEqual(options.maxChars);
          expect(parts).toBeLessThan(MAX_PARTS);
          cursor = part.cursor;
        }
      }),
      { seed: 2, numRuns: 150 },
    );
  });
});
