// The index's words, in MiniSearch's radix trees, which find them by prefix and by edit distance.
// There is a tree for each shard, read when a query first needs it.
import SearchableMap from "minisearch/SearchableMap";
import type { Tables } from "./format";
import { isUnspaced } from "./words";

/** One spelling of a stem. Without its accents, one word can be several forms. */
export interface Form {
  /** Which list of postings is its own. */
  id: number;
  word: string;
  stem: string;
}

export interface Dictionary {
  spelt(word: string): Form[];
  withStem(stem: string): Form[];
  /** `prefix` has two characters or more. */
  withPrefix(prefix: string): Form[];
  /** Those within so many edits that keep the word's first two letters or its last two. */
  near(word: string, edits: number): Form[];
}

type StoredShard = [id: number, word: string, stem: string][];

const SHARDS = 2048;
const pairAt = (word: string, at: number): number =>
  (word.charCodeAt(at) * 31 + (word.charCodeAt(at + 1) || 0)) % SHARDS || 0;
const byStart = (word: string): number => pairAt(word, 0);
/** Words are filed a second time, for when the typo is in their first letters. */
const byEnd = (word: string): number => SHARDS + pairAt(word, word.length - 2);

export function packDictionary(forms: Form[]): Pick<Tables, "dictionary" | "shardStarts"> {
  const shards = Array.from({ length: 2 * SHARDS }, (): StoredShard => []);
  for (const { id, word, stem } of forms) {
    const homes = isUnspaced(word) ? [byStart(word)] : new Set([byStart(word), byStart(stem), byEnd(word)]);
    for (const home of homes) shards[home]?.push([id, word, stem]);
  }
  const texts = shards.map((shard) => JSON.stringify(shard));
  const encoder = new TextEncoder();
  let end = 0;
  const ends = texts.map((text) => (end += encoder.encode(text).length));
  return { dictionary: encoder.encode(texts.join("")), shardStarts: Uint32Array.of(0, ...ends) };
}

interface Shard {
  words: SearchableMap<Form[]>;
  stems: Map<string, Form[]>;
}

export function openDictionary({ dictionary, shardStarts }: Tables): Dictionary {
  const shards = new Map<number, Shard>();
  const shard = (number: number): Shard => {
    const found =
      shards.get(number) ?? readShard(dictionary.subarray(shardStarts[number], shardStarts[number + 1]));
    shards.set(number, found);
    return found;
  };
  return {
    spelt: (word) => shard(byStart(word)).words.get(word) ?? [],
    withStem: (stem) => shard(byStart(stem)).stems.get(stem) ?? [],
    withPrefix: (prefix) => [...shard(byStart(prefix)).words.atPrefix(prefix).values()].flat(),
    near: (word, edits) =>
      [byStart(word), byEnd(word)].flatMap((number) =>
        [...shard(number).words.fuzzyGet(word, edits).values()].flatMap(([forms]) => forms),
      ),
  };
}

function readShard(bytes: Uint8Array): Shard {
  const stored: StoredShard = JSON.parse(new TextDecoder().decode(bytes));
  const shard: Shard = { words: new SearchableMap(), stems: new Map() };
  for (const [id, word, stem] of stored) {
    const form = { id, word, stem };
    shard.words.fetch(word, () => []).push(form);
    shard.stems.set(stem, [...(shard.stems.get(stem) ?? []), form]);
  }
  return shard;
}
