// An index is a few tables of numbers in one buffer. They are read where they lie, so opening one parses nothing.

/** What a slot holds. A page is a row of slots: its first four, then the last three for each section. */
export const Field = { title: 0, name: 1, folders: 2, description: 3, heading: 4, text: 5, code: 6 } as const;
export const PAGE_SLOTS = 4;
export const SECTION_SLOTS = 3;

/** A posting is `slot << COUNT_BITS | count`: this word is in that slot so many times, in halves. */
export const COUNT_BITS = 6;
export const MAX_COUNT = 2 ** COUNT_BITS - 1;

export interface Tables {
  /** Each page's first slot, and the end of the last. */
  pageSlots: Uint32Array;
  /** Words in each page's text, in halves. */
  pageLengths: Uint32Array;
  /** Segments in each page's path. */
  pageDepths: Uint32Array;
  slotPages: Uint32Array;
  /** Words in each slot, in halves. */
  slotLengths: Uint32Array;
  /** Each form's first posting, and the end of the last. */
  formPostings: Uint32Array;
  postings: Uint32Array;
  /** Where each shard of `dictionary` starts, and the end of the last. */
  shardStarts: Uint32Array;
  dictionary: Uint8Array;
  /** Each slot's `Field`. */
  slotFields: Uint8Array;
  locale: Uint8Array;
}

/** Change it with the layout or the reading of words, so that a stored index is not misread. */
const VERSION = 0x57_4d_53_03;
const ORDER = [
  "pageSlots",
  "pageLengths",
  "pageDepths",
  "slotPages",
  "slotLengths",
  "formPostings",
  "postings",
  "shardStarts",
  "dictionary",
  "slotFields",
  "locale",
] as const satisfies (keyof Tables)[];

const padded = (size: number): number => Math.ceil(size / 4) * 4;

export function pack(tables: Tables): Uint8Array {
  const header = Uint32Array.of(VERSION, ...ORDER.map((name) => tables[name].byteLength));
  const parts = [header, ...ORDER.map((name) => tables[name])];
  const bytes = new Uint8Array(parts.reduce((size, part) => size + padded(part.byteLength), 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), offset);
    offset += padded(part.byteLength);
  }
  return bytes;
}

export function unpack(stored: Uint8Array): Tables {
  // A table of 32-bit numbers must start at a multiple of four.
  const { buffer, byteOffset, byteLength } = stored.byteOffset % 4 === 0 ? stored : new Uint8Array(stored);
  const header = new Uint32Array(buffer, byteOffset, Math.min(1 + ORDER.length, byteLength >> 2));
  const sizes = [header.byteLength, ...header.subarray(1)];
  const startOf = (part: number): number => sizes.slice(0, part).reduce((sum, size) => sum + padded(size), 0);
  if (header[0] !== VERSION || sizes.length <= ORDER.length || startOf(sizes.length) !== byteLength) {
    throw new Error("The search index is damaged or was built by another version. Build the site again.");
  }
  const bytes = (name: keyof Tables): Uint8Array => {
    const part = 1 + ORDER.indexOf(name);
    return new Uint8Array(buffer, byteOffset + startOf(part), sizes[part]);
  };
  const numbers = (name: keyof Tables): Uint32Array => {
    const table = bytes(name);
    return new Uint32Array(buffer, table.byteOffset, table.byteLength / 4);
  };
  return {
    pageSlots: numbers("pageSlots"),
    pageLengths: numbers("pageLengths"),
    pageDepths: numbers("pageDepths"),
    slotPages: numbers("slotPages"),
    slotLengths: numbers("slotLengths"),
    formPostings: numbers("formPostings"),
    postings: numbers("postings"),
    shardStarts: numbers("shardStarts"),
    dictionary: bytes("dictionary"),
    slotFields: bytes("slotFields"),
    locale: bytes("locale"),
  };
}

/** A form's postings, in the order of their slots. */
export function postingsOf({ postings, formPostings }: Tables, form: number): Uint32Array {
  return postings.subarray(formPostings[form], formPostings[form + 1]);
}
