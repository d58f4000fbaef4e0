import type { Form } from "./dictionary";
import { corrections, halves, joinsWords } from "./spelling";
import { stemOf } from "./stem";
import type { Vocabulary } from "./vocabulary";
import { eachToken, isUnspaced, PART, WHOLE, type Word, wordsOf } from "./words";

/** `closeness` is 1 for the word itself, and less for another form of it or a longer word. */
export interface Match {
  form: Form;
  closeness: number;
}

/** One word of a query, and all that counts as a match for it. */
export interface Term {
  share: number;
  matches: Match[];
}

// These bound the cost of a query, whatever it holds.
const MAX_QUERY_LENGTH = 200;
const MAX_WORDS = 64;
const MAX_GUESSES = 8;
const MAX_COMPLETIONS = 12;

const MIN_PREFIX = 3;
const MIN_ENDING = 4;
const OTHER_FORM = 0.7;
const LONGER_WORD = 0.3;

export function termsOf(query: string, vocabulary: Vocabulary, locale: string): Term[] {
  const words = wordsIn(query, locale);
  const terms: Term[] = [];
  const add = (share: number, matches: Match[]): void => {
    if (matches.length > 0) terms.push({ share, matches: closestOfEach(matches) });
  };
  const withOtherForms = (forms: Form[], stems: string[] = []): Match[] =>
    [...new Set([...forms.map((form) => form.stem), ...stems])]
      .flatMap(vocabulary.withStem)
      .map((form) => ({ form, closeness: forms.some(({ id }) => id === form.id) ? 1 : OTHER_FORM }));
  const hasCompounds = joinsWords(locale);
  /** Words that begin with `part` or, as compounds do, end with it. The more of one is typed, the closer it is. */
  const longerWords = (part: string, closeness: number): Match[] => {
    if (part.length < MIN_PREFIX) return [];
    const ending = hasCompounds && part.length >= MIN_ENDING ? vocabulary.withEnding(part) : [];
    return vocabulary
      .commonest([...vocabulary.withPrefix(part), ...ending], MAX_COMPLETIONS)
      .map((form) => ({ form, closeness: (closeness * part.length) / form.word.length }));
  };

  let guesses = 0;
  for (const word of words) {
    const { folded, share } = word;
    const spelt = vocabulary.spelt(folded);
    // A word typed without its accents may stem differently, so the stems of the site's spellings count too.
    const known = withOtherForms(spelt, [stemOf(word, locale)]);
    if (isUnspaced(folded)) {
      add(share, known);
      continue;
    }
    if (known.length === 0 && guesses++ >= MAX_GUESSES) continue;
    const matches =
      known.length > 0
        ? [...known, ...longerWords(folded, LONGER_WORD)]
        : [...withOtherForms(corrections(folded, vocabulary)), ...longerWords(folded, 1)];
    add(share, matches);
    if (matches.length > 0 && !hasCompounds) continue;
    for (const half of halves(folded, vocabulary, hasCompounds))
      add(matches.length > 0 ? share / 2 : share, withOtherForms(half));
  }
  for (const joined of joinedPairs(words)) add(PART, withOtherForms(vocabulary.spelt(joined)));
  return terms;
}

function wordsIn(query: string, locale: string): Word[] {
  const words = new Map<string, Word>();
  eachToken(query.slice(0, MAX_QUERY_LENGTH), (token) => {
    for (const word of wordsOf(token, locale)) {
      if (word.share > (words.get(word.folded)?.share ?? 0)) words.set(word.folded, word);
    }
  });
  return [...words.values()].slice(0, MAX_WORDS);
}

/** The site may write as one word what the query has as two: "front matter", "wi-fi". */
function joinedPairs(words: Word[]): string[] {
  const whole = words.filter(({ share, folded }) => share === WHOLE && !isUnspaced(folded));
  return whole.slice(1).map(({ folded }, at) => `${whole[at]?.folded}${folded}`);
}

function closestOfEach(matches: Match[]): Match[] {
  const closest = new Map<number, Match>();
  for (const match of matches) {
    if (match.closeness > (closest.get(match.form.id)?.closeness ?? 0)) closest.set(match.form.id, match);
  }
  return [...closest.values()];
}
