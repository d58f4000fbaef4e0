// npm run bench -- search [folder] [url prefix] [--locale=fr]
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { parseArgs } from "node:util";
import { searchDocument } from "../../lib/webmcp/content/compile";
import { readMarkdownPages } from "../../lib/webmcp/content/sources/markdown/read";
import { type Engine, peer, product } from "./engines";
import { knownItems, type Query } from "./queries";

const TOP = 5;
const ROUNDS = 3;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { locale: { type: "string" } },
  });
  const [dir = "content", typedPrefix = ""] = positionals;
  const prefix = typedPrefix.replace(/^\/*/, "/").replace(/\/$/, "");
  const locale = values.locale ?? /^\/([a-z]{2}(?:-[a-z]{2,4})?)$/i.exec(prefix)?.[1] ?? "en";

  const pages = readMarkdownPages({ locale, prefix: "", content: { dir, basePath: "/" } });
  // A document is plain text, so neither index can read where a link leads.
  const documents = pages.map((page) => searchDocument(page));
  const files = pages.map(({ origin }, document) => ({
    file: relative(dir, origin).replaceAll(sep, "/"),
    markdown: readFileSync(origin, "utf8"),
    document,
  }));
  const queries = knownItems(files, prefix);
  if (queries.length === 0) {
    throw new Error(
      `No page in ${dir} links to another, so there are no queries. If links start with a prefix such as /en, give it after the folder.`,
    );
  }

  const ours = contestant(() => product(documents, locale), queries);
  const theirs = contestant(() => peer(documents), queries);
  // Taking turns at each query, and at going first, spreads the machine's noise evenly.
  for (let round = 0; round < ROUNDS; round++) {
    queries.forEach(({ text }, at) => {
      for (const { engine, times } of (round + at) % 2 ? [ours, theirs] : [theirs, ours]) {
        const start = performance.now();
        engine(text, TOP);
        times.push(performance.now() - start);
      }
    });
  }

  const mistyped = queries.filter((query) => query.mistyped).length;
  console.log(
    `${dir} (${locale}): ${pages.length} pages, ${queries.length - mistyped} queries and ${mistyped} mistyped copies`,
  );
  const row = (figure: (side: Contestant) => number, digits: number): Record<string, number> => ({
    "this site": Number(figure(ours).toFixed(digits)),
    MiniSearch: Number(figure(theirs).toFixed(digits)),
    ratio: Number((figure(ours) / figure(theirs)).toFixed(2)),
  });
  console.table({
    [`not in the first ${TOP}, %`]: row((side) => (100 * side.misses) / queries.length, 1),
    "median query, ms": row((side) => percentile(side.times, 50), 3),
    "99th percentile, ms": row((side) => percentile(side.times, 99), 3),
    "indexing, ms": row((side) => side.indexing, 0),
  });
}

interface Contestant {
  engine: Engine;
  indexing: number;
  misses: number;
  times: number[];
}

/** Counting the misses also warms the engine up. */
function contestant(build: () => Engine, queries: Query[]): Contestant {
  const start = performance.now();
  const engine = build();
  const indexing = performance.now() - start;
  const misses = queries.filter(({ text, document }) => !engine(text, TOP).includes(document)).length;
  return { engine, indexing, misses, times: [] };
}

function percentile(times: number[], rank: number): number {
  return times.toSorted((a, b) => a - b)[Math.floor((times.length * rank) / 100)] ?? Number.NaN;
}
