import { type Form, openDictionary } from "./dictionary";
import { COUNT_BITS, postingsOf, unpack } from "./format";
import { termsOf } from "./query";
import { rank } from "./rank";
import type { SearchIndex } from "./types";

/** Opens what `buildIndex` made. The index goes on reading from `bytes`, so leave them unchanged. */
export function openIndex(bytes: Uint8Array): SearchIndex {
  const tables = unpack(bytes);
  const locale = new TextDecoder().decode(tables.locale);
  const shardOf = openDictionary(tables);
  return {
    search(query, { readable, limit }) {
      const isReadable = ({ id }: Form): boolean =>
        postingsOf(tables, id).some((posting) => readable[tables.slotPages[posting >>> COUNT_BITS] ?? 0]);
      const terms = termsOf(query, { locale, shardOf, isReadable });
      const words = terms.flatMap(({ matches }) => matches.map(({ form }) => form.word));
      return { hits: rank(tables, terms, readable, limit), terms: [...new Set(words)] };
    },
  };
}
