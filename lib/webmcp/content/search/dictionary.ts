import SearchableMap from "minisearch/SearchableMap";
import type { Tables } from "./format";

/** One spelling of a stem. */
export interface Form {
  /** Which list of postings is its own. */
  id: number;
  word: string;
  stem: string;
}

/** The words and stems that begin with one letter. */
export interface Shard {
  /** MiniSearch's radix tree, which finds words by prefix and by edit distance. Without its accents, a word can be several forms. */
  words: SearchableMap<Form[]>;
  stems: Map<string, Form[]>;
}

type StoredShard = [id: number, word: string, stem: string][];

const SHARDS = 1024;
const shardOf = (word: string): number => word.charCodeAt(0) % SHARDS;

export function packDictionary(forms: Form[]): Pick<Tables, "dictionary" | "shardStarts"> {
  const shards = Array.from({ length: SHARDS }, (): StoredShard => []);
  for (const { id, word, stem } of forms) {
    // Some languages stem a word's beginning too.
    for (const shard of new Set([shardOf(word), shardOf(stem)])) shards[shard]?.push([id, word, stem]);
  }
  const texts = shards.map((shard) => JSON.stringify(shard));
  const encoder = new TextEncoder();
  let end = 0;
  const ends = texts.map((text) => (end += encoder.encode(text).length));
  return { dictionary: encoder.encode(texts.join("")), shardStarts: Uint32Array.of(0, ...ends) };
}

export type Dictionary = (word: string) => Shard;

/** A shard is read when a query first needs it. */
export function openDictionary({ dictionary, shardStarts }: Tables): Dictionary {
  const shards: Shard[] = [];
  const read = (number: number): Shard => {
    const text = new TextDecoder().decode(dictionary.subarray(shardStarts[number], shardStarts[number + 1]));
    const stored: StoredShard = JSON.parse(text);
    const shard: Shard = { words: new SearchableMap(), stems: new Map() };
    for (const [id, word, stem] of stored) {
      const form = { id, word, stem };
      shard.words.fetch(word, () => []).push(form);
      if (!shard.stems.get(stem)?.push(form)) shard.stems.set(stem, [form]);
    }
    return shard;
  };
  return (word) => (shards[shardOf(word)] ??= read(shardOf(word)));
}
