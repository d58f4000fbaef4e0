import type { Dictionary, Form } from "./dictionary";
import { corrections } from "./spelling";
import { stemOf } from "./stem";
import { eachToken, isUnspaced, WHOLE, type Word, wordsOf } from "./words";

/** One word of a query, and the forms that count as a match for it. */
export interface Term {
  weight: number;
  /** `closeness` is 1 for the word itself, and less for another form or a longer word. */
  matches: { form: Form; closeness: number }[];
}

/** The words that one viewer can see. Every choice below is made among these alone. */
export interface Vocabulary {
  locale: string;
  shardOf: Dictionary;
  isReadable(form: Form): boolean;
}

// These bound the cost of a query, whatever it holds.
const MAX_QUERY_LENGTH = 500;
const MAX_TERMS = 48;
const MAX_GUESSES = 6;
const MAX_COMPLETIONS = 12;

export const Q = { form: 0.8, completion: 0.3, minPrefix: 3, part: 0.5, cjkPart: 0.5 };

export function termsOf(query: string, vocabulary: Vocabulary): Term[] {
  const terms: Term[] = [];
  let guesses = 0;
  for (const word of distinctWords(query, vocabulary.locale)) {
    const weight = word.share === WHOLE ? 1 : isUnspaced(word.folded) ? Q.cjkPart : Q.part;
    let matches = formsOf(word, vocabulary);
    if (!isUnspaced(word.folded)) {
      if (matches.length === 0 && guesses++ < MAX_GUESSES) {
        for (const folded of corrections(word.folded, vocabulary)) {
          matches = [...matches, ...formsOf({ ...word, spelling: folded, folded }, vocabulary)];
        }
      }
      if (word.folded.length >= Q.minPrefix) matches = [...matches, ...completions(word.folded, vocabulary)];
    }
    matches = matches.filter(
      (match, at) => matches.findIndex(({ form }) => form.id === match.form.id) === at,
    );
    if (matches.length > 0) terms.push({ weight, matches });
  }
  return terms;
}

function distinctWords(query: string, locale: string): Word[] {
  const words = new Map<string, Word>();
  eachToken(query.slice(0, MAX_QUERY_LENGTH), (token) => {
    for (const word of wordsOf(token, locale)) {
      if (word.share > (words.get(word.folded)?.share ?? 0)) words.set(word.folded, word);
    }
  });
  return [...words.values()].slice(0, MAX_TERMS);
}

/** Form ids depend on unreadable pages, so they must not decide an order. */
function byWord(a: Form, b: Form): number {
  return a.word.length - b.word.length || (`${a.word} ${a.stem}` < `${b.word} ${b.stem}` ? -1 : 1);
}

function formsOf(word: Word, { locale, shardOf, isReadable }: Vocabulary): Term["matches"] {
  // A word typed without its accents may stem differently: the site's own spelling gives the right stem.
  const spelt = shardOf(word.folded).words.get(word.folded)?.filter(isReadable) ?? [];
  const stems = new Set([stemOf(word, locale), ...spelt.map((form) => form.stem)]);
  return [...stems]
    .flatMap((stem) => shardOf(stem).stems.get(stem)?.filter(isReadable) ?? [])
    .sort(byWord)
    .map((form) => ({ form, closeness: form.word === word.folded ? 1 : Q.form }));
}

function completions(prefix: string, { shardOf, isReadable }: Vocabulary): Term["matches"] {
  return [...shardOf(prefix).words.atPrefix(prefix).values()]
    .flat()
    .filter(isReadable)
    .sort(byWord)
    .slice(0, MAX_COMPLETIONS)
    .map((form) => ({ form, closeness: (Q.completion * prefix.length) / form.word.length }));
}
