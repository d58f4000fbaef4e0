import { openDictionary } from "./dictionary";
import { type Bytes, unpack } from "./format";
import { termsOf } from "./query";
import { ranker } from "./rank";
import type { SearchIndex } from "./types";
import { vocabularyOf } from "./vocabulary";

/** Opens what `buildIndex` made. The index goes on reading from `bytes`, so leave them unchanged. */
export function openIndex(bytes: Bytes & { length: number }): SearchIndex {
  const tables = unpack(bytes);
  const locale = new TextDecoder().decode(tables.locale);
  const dictionary = openDictionary(tables);
  const rank = ranker(tables);
  return {
    search(query, { readable, limit }) {
      const terms = termsOf(query, vocabularyOf(tables, dictionary, readable), locale);
      const words = terms.flatMap(({ matches }) => matches.map(({ form }) => form.word));
      return { hits: rank(terms, readable, limit), terms: [...new Set(words)] };
    },
  };
}
