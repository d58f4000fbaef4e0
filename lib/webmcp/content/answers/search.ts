import { type Failure, isFailure, toolError } from "../../core/failure";
import { sectionAt } from "../markdown/text";
import { snippet } from "../search/snippet";
import type { View } from "../visibility";
import { type More, readCursor } from "./cursor";
import { type Bounds, fitted, label, type PageLabel } from "./fit";
import { nearest } from "./lookup";

export interface SearchInput {
  query: string;
  limit?: number;
  type?: string;
  cursor?: string;
}

export interface SearchAnswer extends More {
  results: (PageLabel & { section?: string; snippet: string })[];
}

const DEFAULT_LIMIT = 5;
const SNIPPET_CHARS = 160;

/** Narrows the readable pages to those of one type. */
function ofType({ snapshot, readable, pages }: View, type: string, maxChars: number): Uint8Array | Failure {
  const types = [...new Set(pages.map((page) => page.type))];
  const wanted = new Set(types.filter((name) => name.toLowerCase() === type.toLowerCase()));
  if (wanted.size > 0)
    return readable.map((bit, at) => (wanted.has(snapshot.pages[at]?.type ?? "") ? bit : 0));
  const similar = nearest(type, types, String);
  return fitted(similar.length, maxChars, (count) =>
    toolError("No page has that type. Use another, or leave type out.", {
      code: "type_not_found",
      types: similar.slice(0, count),
    }),
  );
}

export function search(
  view: View,
  { query, limit = DEFAULT_LIMIT, type, cursor }: SearchInput,
  { maxChars, maxResults }: Bounds & { maxResults: number },
): SearchAnswer | Failure {
  const { snapshot } = view;
  const subject = JSON.stringify([query, type || ""]);
  const paging = readCursor(subject, cursor);
  if (isFailure(paging)) return paging;
  const readable = type ? ofType(view, type, maxChars) : view.readable;
  if (isFailure(readable)) return readable;

  const [start = 0] = paging.offsets;
  const end = Math.min(start + Math.min(limit, maxResults), view.pages.length);
  const { hits, terms } = snapshot.index().search(query, { readable, limit: end + 1 });
  const results = hits.slice(start, end).flatMap(({ document, section }) => {
    const page = snapshot.pages[document];
    if (!page) return [];
    const body = snapshot.body(document);
    const { text, code } = sectionAt(body, section);
    const lead = section === 0 ? page.description : "";
    const around = [lead, text, code.replace(/\s+/g, " ")].join(" ").trim() || page.description;
    return {
      ...label(page, maxChars),
      ...(section > 0 && { section: body.headings[section - 1]?.anchor }),
      snippet: snippet(around, terms, snapshot.locale, Math.min(SNIPPET_CHARS, maxChars / 5)),
    };
  });
  return fitted(results.length, maxChars, (count) => ({
    results: results.slice(0, count),
    ...(start + count < hits.length && paging.moreAt(start + count)),
  }));
}
