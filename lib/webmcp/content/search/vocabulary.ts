import type { Dictionary, Form } from "./dictionary";
import { COUNT_BITS, type OpenTables } from "./format";

/** The dictionary as one viewer sees it. A query is read with this alone, so no unreadable word can shape it. */
export interface Vocabulary extends Dictionary {
  /** The `count` forms that the readable pages use most. */
  commonest(forms: Form[], count: number): Form[];
}

export function vocabularyOf(tables: OpenTables, dictionary: Dictionary, readable: Uint8Array): Vocabulary {
  const isReadable = (posting: number): boolean =>
    Boolean(readable[tables.slotPages[posting >>> COUNT_BITS] ?? 0]);
  const visible = (forms: Form[]): Form[] =>
    forms.filter(({ id }) => tables.postingsOf(id).some(isReadable)).sort(alphabetically);
  const uses = ({ id }: Form): number => {
    let count = 0;
    for (const posting of tables.postingsOf(id)) if (isReadable(posting)) count++;
    return count;
  };
  return {
    spelt: (word) => visible(dictionary.spelt(word)),
    withStem: (stem) => visible(dictionary.withStem(stem)),
    withPrefix: (prefix) => visible(dictionary.withPrefix(prefix)),
    withEnding: (ending) => visible(dictionary.withEnding(ending)),
    near: (word, edits) => visible(dictionary.near(word, edits)),
    commonest(forms, count) {
      const distinct = [...new Map(forms.map((form) => [form.id, form])).values()];
      if (distinct.length <= count) return distinct;
      return distinct
        .map((form) => ({ form, uses: uses(form) }))
        .sort((a, b) => b.uses - a.uses)
        .slice(0, count)
        .map(({ form }) => form);
    },
  };
}

/** The dictionary's own order depends on unreadable pages. */
function alphabetically(a: Form, b: Form): number {
  return (a.word === b.word ? a.stem < b.stem : a.word < b.word) ? -1 : 1;
}
