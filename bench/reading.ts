// How much an agent reads to reach a section, against the whole page. The site's own links are the tasks:
// a link's text is the query, and the section that it points at is the goal.
import { pageContent } from "../lib/webmcp/content/answers/page-content";
import { search } from "../lib/webmcp/content/answers/search";
import { compileSnapshot } from "../lib/webmcp/content/compile";
import { plainText } from "../lib/webmcp/content/markdown/text";
import { pathIn, type SourcePage } from "../lib/webmcp/content/page";
import { openSnapshot } from "../lib/webmcp/content/snapshot";
import { readMarkdownPages } from "../lib/webmcp/content/sources/markdown/read";
import { type View, viewFor } from "../lib/webmcp/content/visibility";
import { isFailure } from "../lib/webmcp/core/failure";
import { median } from "./median";
import { describesAPage } from "./search/queries";

interface Task {
  query: string;
  path: string;
  section: string;
  pageChars: number;
}

const LONG_PAGE = 8000;
const LINK = /(?<!!)\[((?:[^[\]\n]|\[[^[\]\n]*\])+)\]\((\/[^()\s#]*)(?:#([^()\s]+))?\)/g;
const options = { maxChars: 4000, maxResults: 20, url: "", page: null };

function tasksOf(pages: SourcePage[], view: View): Task[] {
  const tasks = new Map<string, Task>();
  for (const page of pages) {
    for (const [, label = "", href = "", fragment = ""] of page.markdown.matchAll(LINK)) {
      const [query, path, section] = [plainText(label), pathIn(href), pathIn(fragment).slice(1)];
      const number = view.snapshot.byPath(path);
      if (number === undefined || !view.readable[number] || path === page.path) continue;
      const { markdown, headings } = view.snapshot.body(number);
      if (markdown.length <= LONG_PAGE || !headings.some(({ anchor }) => anchor === section)) continue;
      if (!describesAPage(query)) continue;
      tasks.set(`${query.toLowerCase()} ${path}#${section}`, {
        query,
        path,
        section,
        pageChars: markdown.length,
      });
    }
  }
  return [...tasks.values()];
}

function charsToRead(view: View, slug: string, section?: string): number {
  let chars = 0;
  let cursor: string | undefined;
  do {
    const part = pageContent(view, { slug, section, cursor }, options);
    if (isFailure(part)) throw new Error(`${slug}#${section}: ${part.error.message}`);
    chars += JSON.stringify(part).length;
    cursor = part.cursor;
  } while (cursor);
  return chars;
}

/**
 * One default search, then the section. A search that names any other is a miss, which counts as endless.
 * One agent tells the right result by its snippet. The other reads each result in turn until it gets there.
 */
function sharesRead(
  view: View,
  { query, path, section, pageChars }: Task,
): { choosing: number; inTurn: number } {
  const answer = search(view, { query }, options);
  if (isFailure(answer)) throw new Error(`${query}: ${answer.error.message}`);
  const rank = answer.results.findIndex((hit) => hit.path === path && hit.section === section);
  const share = (from: number): number => {
    const reads = answer.results.slice(from, rank + 1).map((hit) => charsToRead(view, hit.path, hit.section));
    return rank < 0
      ? Infinity
      : reads.reduce((sum, chars) => sum + chars, JSON.stringify(answer).length) / pageChars;
  };
  return { choosing: share(rank), inTurn: share(0) };
}

const percent = (share: number): string =>
  Number.isFinite(share) ? `${(100 * share).toFixed(1)}%` : "a miss";

/** `npm run bench -- reading <folder> [locale]` */
export async function run([dir = "content", locale = "en"]: string[]): Promise<void> {
  const site = { locale, prefix: "", content: { dir, basePath: "/" } };
  const pages = readMarkdownPages(site);
  // Without its links, so that the index cannot read the answers.
  const unlinked = pages.map((page) => ({ ...page, markdown: page.markdown.replace(LINK, "$1") }));
  const view = viewFor(openSnapshot(compileSnapshot(unlinked, site)), null);
  const results = tasksOf(pages, view).map((task) => sharesRead(view, task));
  if (results.length === 0) {
    throw new Error(
      `${dir} has no link to a section of a page over ${LONG_PAGE} characters. Name a larger folder.`,
    );
  }
  const shares = results.map(({ choosing }) => choosing);
  const found = shares.filter(Number.isFinite);
  console.log(
    `Reading a linked section of ${dir}, as a share of its page (target: at most 50% at the median)`,
  );
  console.table({
    links: shares.length,
    missed: percent(1 - found.length / shares.length),
    "median, misses counted": percent(median(shares)),
    "median of those found": percent(median(found)),
    "median, reading results in turn": percent(median(results.map(({ inTurn }) => inTurn))),
  });
}
