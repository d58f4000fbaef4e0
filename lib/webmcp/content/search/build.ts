import { atOnce, type Steps } from "../steps";
import { type Form, packDictionary } from "./dictionary";
import { COUNT_BITS, Field, MAX_COUNT, PAGE_SLOTS, pack, SECTION_SLOTS } from "./format";
import { stemOf } from "./stem";
import type { SearchDocument } from "./types";
import { eachToken, WHOLE, wordsOf } from "./words";

interface PostedForm extends Form {
  postings: number[];
}

/** The text of a page's slots, in the order of `Field`. */
function slotsOf({ path, title, description, sections }: SearchDocument): string[] {
  const nameStart = path.lastIndexOf("/") + 1;
  const rest = sections.flatMap(({ heading, text, code }) => [heading, text, code]);
  return [title, path.slice(nameStart), path.slice(0, nameStart), description, ...rest];
}

function fieldAt(slotInPage: number): number {
  return slotInPage < PAGE_SLOTS ? slotInPage : PAGE_SLOTS + ((slotInPage - PAGE_SLOTS) % SECTION_SLOTS);
}

/** Indexes a site's pages, restricted ones too, for `openIndex`. `locale` chooses the stemmer. */
export function buildIndex(documents: SearchDocument[], locale: string): Uint8Array {
  return atOnce(indexSteps(documents, locale));
}

export function* indexSteps(documents: SearchDocument[], locale: string): Steps<Uint8Array> {
  const forms = new Map<string, PostedForm>();
  // A site repeats its words, so each is split and stemmed once.
  const tokens = new Map<string, { postings: number[]; share: number }[]>();
  const learn = (token: string): { postings: number[]; share: number }[] => {
    const words = wordsOf(token, locale).map((word) => {
      const stem = stemOf(word, locale);
      const key = `${word.folded} ${stem}`;
      const form = forms.get(key) ?? { id: forms.size, word: word.folded, stem, postings: [] };
      forms.set(key, form);
      return { postings: form.postings, share: word.share };
    });
    tokens.set(token, words);
    return words;
  };

  const pageSlots = new Uint32Array(documents.length + 1);
  const pageLengths = new Uint32Array(documents.length);
  const slotPages: number[] = [];
  const slotFields: number[] = [];
  const slotLengths: number[] = [];
  for (const [page, document] of documents.entries()) {
    let pageLength = 0;
    slotsOf(document).forEach((text, slotInPage) => {
      let length = 0;
      eachToken(text, (token) => {
        for (const { postings, share } of tokens.get(token) ?? learn(token))
          post(postings, slotPages.length, share);
        length += WHOLE;
      });
      slotPages.push(page);
      slotFields.push(fieldAt(slotInPage));
      slotLengths.push(length);
      if (fieldAt(slotInPage) === Field.text) pageLength += length;
    });
    pageSlots[page + 1] = slotPages.length;
    pageLengths[page] = pageLength;
    yield;
  }

  return pack({
    pageSlots,
    pageLengths,
    pageDepths: Uint32Array.from(documents, ({ path }) => path.split("/").filter(Boolean).length),
    slotPages: new Uint32Array(slotPages),
    slotFields: new Uint8Array(slotFields),
    slotLengths: new Uint32Array(slotLengths),
    ...joinPostings([...forms.values()]),
    ...packDictionary([...forms.values()]),
    locale: new TextEncoder().encode(locale),
  });
}

function post(postings: number[], slot: number, share: number): void {
  const last = postings.at(-1);
  if (last === undefined || last >>> COUNT_BITS !== slot) postings.push((slot << COUNT_BITS) | share);
  else if ((last & MAX_COUNT) + share <= MAX_COUNT) postings[postings.length - 1] = last + share;
}

function joinPostings(forms: PostedForm[]): { postings: Uint32Array; formPostings: Uint32Array } {
  const postings = new Uint32Array(forms.reduce((size, form) => size + form.postings.length, 0));
  const formPostings = new Uint32Array(forms.length + 1);
  let end = 0;
  for (const form of forms) {
    postings.set(form.postings, end);
    end += form.postings.length;
    formPostings[form.id + 1] = end;
  }
  return { postings, formPostings };
}
