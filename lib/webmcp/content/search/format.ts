// An index is a few tables of numbers in one buffer. They are read as they lie, so opening one parses nothing.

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

/** A Uint8Array, or anything that can read a range of one, such as an open file. */
export interface Bytes {
  subarray(start: number, end: number): Uint8Array;
}

/** An index as a query reads it. Its two large tables are read range by range, as they are needed. */
export interface OpenTables extends Omit<Tables, "formPostings" | "postings" | "shardStarts" | "dictionary"> {
  /** A form's postings, in the order of their slots. */
  postingsOf(form: number): Uint32Array;
  shardAt(number: number): Uint8Array;
}

/** A table of 32-bit numbers must start at a multiple of four. */
function asNumbers(bytes: Uint8Array): Uint32Array {
  const { buffer, byteOffset, length } = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  return new Uint32Array(buffer, byteOffset, length >> 2);
}

export function unpack(stored: Bytes & { length: number }): OpenTables {
  const header = asNumbers(stored.subarray(0, Math.min(4 * (1 + ORDER.length), stored.length)));
  const sizes = [header.byteLength, ...header.subarray(1)];
  const startOf = (part: number): number => sizes.slice(0, part).reduce((sum, size) => sum + padded(size), 0);
  if (header[0] !== VERSION || sizes.length <= ORDER.length || startOf(sizes.length) !== stored.length) {
    throw new Error("The search index is damaged or was built by another version. Build the site again.");
  }
  const bytes = (name: keyof Tables, from = 0, to?: number): Uint8Array => {
    const part = 1 + ORDER.indexOf(name);
    return stored.subarray(startOf(part) + from, startOf(part) + (to ?? sizes[part] ?? 0));
  };
  const numbers = (name: keyof Tables): Uint32Array => asNumbers(bytes(name));
  const [formPostings, shardStarts] = [numbers("formPostings"), numbers("shardStarts")];
  const read = new Map<number, Uint32Array>();
  return {
    pageSlots: numbers("pageSlots"),
    pageLengths: numbers("pageLengths"),
    pageDepths: numbers("pageDepths"),
    slotPages: numbers("slotPages"),
    slotLengths: numbers("slotLengths"),
    slotFields: bytes("slotFields"),
    locale: bytes("locale"),
    shardAt: (number) => bytes("dictionary", shardStarts[number], shardStarts[number + 1]),
    postingsOf(form) {
      let postings = read.get(form);
      if (!postings) {
        const [from = 0, to = 0] = formPostings.subarray(form, form + 2);
        postings = asNumbers(bytes("postings", 4 * from, 4 * to));
        read.set(form, postings);
      }
      return postings;
    },
  };
}
