// How text becomes words. The index, the query and the snippet all read it this way.

/** Scripts that put no space between words, or (Korean) none before a word's particles. */
const UNSPACED = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar"]
  .map((script) => `\\p{sc=${script}}`)
  .join("")
  .concat("\\u30fc\\uff70\\uff9e\\uff9f\\u3099\\u309a");
/** With the soft hyphen, and without the marks that only choose how an emoji is drawn. */
const LETTER = "[[\\p{L}\\p{N}\\p{M}_\\xad]--[\\ufe00-\\ufe0f\\u20e3]]";
const RUN = new RegExp(`([${LETTER}&&[${UNSPACED}]]+)|[${LETTER}--[${UNSPACED}]]+(?:\\+\\+|#(?!\\w))?`, "gv");
/** Thai comes first in Unicode. */
const FIRST_UNSPACED = "\u0e00";
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
/** One of these characters can be a word by itself. */
const WORD_CHARACTER = /[\p{sc=Han}\p{sc=Hangul}]/u;
const IDENTIFIER_JOINT =
  /_+|(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L}{2})(?=\p{N})/u;
/** Latin, Greek and Cyrillic accents, and the vowel marks of Hebrew and Arabic. */
const ACCENT = /[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]/g;
const LIGATURES: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
};
const LIGATURE = new RegExp(`[${Object.keys(LIGATURES).join("")}]`, "g");

/** Longer runs are hashes and encoded data. They are found by how they begin. */
const MAX_WORD_LENGTH = 64;

/** How much of an occurrence a word counts for, in halves, so that the index can hold whole numbers. */
export const WHOLE = 2;
export const PART = 1;

export interface Word {
  /** In lower case, with its accents: what a stemmer expects. */
  spelling: string;
  /** Without accents: what is compared. */
  folded: string;
  share: number;
}

/** Visits each token of `text`: a word as it is written or, in a script without spaces, a pair of characters. */
export function eachToken(text: string, visit: (token: string, offset: number) => void): void {
  for (const match of text.matchAll(RUN)) {
    if (match[1] === undefined) {
      visit(match[0].slice(0, MAX_WORD_LENGTH), match.index);
      continue;
    }
    const characters = [...match[1].normalize("NFKC")];
    characters.forEach((character, at) => {
      const next = characters[at + 1] ?? "";
      if (next || at === 0 || WORD_CHARACTER.test(character)) visit(character + next, match.index + at);
    });
  }
}

export function isUnspaced(token: string): boolean {
  return token >= FIRST_UNSPACED && STARTS_UNSPACED.test(token);
}

/** The words that a token stands for: `useEffect` is also `use` and `effect`, and `東京` also `東`. */
export function wordsOf(token: string, locale: string): Word[] {
  // Most words need nothing more, and the patterns for the rest take milliseconds to compile.
  if (/^[a-z]+$/.test(token)) return [{ spelling: token, folded: token, share: WHOLE }];
  if (isUnspaced(token)) {
    const [first = "", second] = token;
    const word = (folded: string, share: number): Word => ({ spelling: folded, folded, share });
    if (second === undefined) return [word(first, PART)];
    return WORD_CHARACTER.test(first) ? [word(token, WHOLE), word(first, PART)] : [word(token, WHOLE)];
  }
  const parts = token.replaceAll("\xad", "").split(IDENTIFIER_JOINT).filter(Boolean);
  const words = [toWord(parts.join(""), WHOLE, locale)];
  if (parts.length > 1) words.push(...parts.map((part) => toWord(part, PART, locale)));
  return words.filter((word) => word.folded !== "");
}

function toWord(written: string, share: number, locale: string): Word {
  const spelling = written.normalize("NFKC").toLocaleLowerCase(locale);
  return { spelling, folded: fold(spelling), share };
}

export function fold(lowerCase: string): string {
  return lowerCase
    .normalize("NFD")
    .replace(ACCENT, "")
    .replace(LIGATURE, (letter) => LIGATURES[letter] ?? letter)
    .normalize("NFC");
}
