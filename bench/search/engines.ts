// Both engines get the same documents and do the same job: from a query to the first pages. Neither caches results.
import MiniSearch from "minisearch";
import { buildIndex } from "../../lib/webmcp/content/search/build";
import { openIndex } from "../../lib/webmcp/content/search/open";
import type { SearchDocument } from "../../lib/webmcp/content/search/types";

/** Returns the positions of the first `limit` documents. */
export type Engine = (query: string, limit: number) => number[];

/** It also applies a viewer's permissions and picks each page's section, which the peer is spared. */
export function product(documents: SearchDocument[], locale: string): Engine {
  const index = openIndex(buildIndex(documents, locale));
  const readable = new Uint8Array(documents.length).fill(1);
  return (query, limit) => index.search(query, { readable, limit }).hits.map((hit) => hit.document);
}

export function peer(documents: SearchDocument[]): Engine {
  const index = new MiniSearch({
    fields: ["title", "description", "headings", "body"],
    searchOptions: { boost: { title: 4, headings: 2 }, prefix: true, fuzzy: 0.2 },
  });
  index.addAll(
    documents.map(({ title, description, sections }, id) => ({
      id,
      title,
      description,
      headings: sections.map(({ heading }) => heading).join("\n"),
      body: sections.map(({ text, code }) => `${text}\n${code}`).join("\n"),
    })),
  );
  return (query, limit) =>
    index
      .search(query)
      .slice(0, limit)
      .map((result) => result.id);
}
