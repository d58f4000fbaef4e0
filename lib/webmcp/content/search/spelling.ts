import type { Form } from "./dictionary";
import type { Vocabulary } from "./vocabulary";

const MAX_CORRECTIONS = 3;
/** The shortest words in which one edit, and two, are taken for a slip and not for another word. */
const ONE_EDIT_FROM = 4;
const TWO_EDITS_FROM = 8;

/** The likeliest corrections of a word that the site does not have. A number or version has none. */
export function corrections(typed: string, vocabulary: Vocabulary): Form[] {
  if (typed.length < 3 || /^\D?\d+$/.test(typed)) return [];
  // The tree counts a swap as two edits, though it is the commonest slip of all.
  let forms = swaps(typed).flatMap(vocabulary.spelt);
  if (forms.length === 0 && typed.length >= ONE_EDIT_FROM) forms = vocabulary.near(typed, 1);
  if (forms.length === 0 && typed.length >= TWO_EDITS_FROM) forms = vocabulary.near(typed, 2);
  return vocabulary.commonest(forms, MAX_CORRECTIONS);
}

function swaps(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}

/** Languages that write a compound as one word, such as "Kaffeemühle". */
export const joinsWords = (locale: string): boolean => /^(da|de|fi|hu|nb|nl|nn|no|sv)\b/i.test(locale);

/**
 * The two words that the site writes where the query has one: `frontmatter` for "front matter".
 * A compound may have a joint between them, as the s of "Arbeitsplatz" is.
 */
export function halves(typed: string, vocabulary: Vocabulary, isCompound: boolean): Form[][] {
  const shortest = isCompound ? 4 : 3;
  for (let at = typed.length - shortest; at >= shortest; at--) {
    const second = vocabulary.spelt(typed.slice(at));
    if (second.length === 0) continue;
    const start = typed.slice(0, at);
    const first = (isCompound ? [start, start.replace(/(s|e?n|e)$/, "")] : [start]).flatMap(vocabulary.spelt);
    if (first.length > 0) return [first, second];
  }
  return [];
}
