import fc from "fast-check";
import { expect } from "vitest";
import { createParser } from "@/lib/webmcp/content/markdown/parser";

const NAMES = "p div span b i code pre h2 ul ol li dl dt dd table tr td blockquote a br hr".split(" ");
const PIECES = [
  ...NAMES.flatMap((name) => [`<${name}>`, `</${name}>`]),
  ...[
    '<a href="/a b)">',
    '<a href="javascript:x()">',
    '<a href="//[">',
    '<img src="/a" alt="]">',
    '<h3 id="a}">',
  ],
  ...["<script>unseen</script>", "<style>unseen</style>", "<!-- unseen -->", "<template>unseen</template>"],
  ...[
    " ",
    "\n\n",
    "|",
    "`",
    "*",
    "[",
    "](b)",
    "< ",
    ">",
    "&",
    "&#0;",
    "&lt;b&gt;",
    "&#xfdd0;0&#xfdd1;",
    "\ufdd2",
  ],
];

/** However HTML's tags are nested or left open, its Markdown has all of its words and no script. */
export function expectSoupIsRead(toMarkdown: (html: string) => string): void {
  const parser = createParser();
  const piece = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...PIECES) },
    fc.nat(99).map((n) => `w${n}x`),
  );
  const words = (text: string) => text.match(/w\d+x/g);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: "max" }), (pieces) => {
      const html = pieces.join("");
      const markdown = toMarkdown(html);
      expect(markdown).not.toMatch(/unseen|javascript:|[\ufdd0-\ufdef]/);
      expect(words(parser.render(markdown))?.sort()).toEqual(words(html)?.sort());
    }),
    { seed: 1, numRuns: 2000 },
  );
}
