// The index's words, in MiniSearch's radix trees, which find them by prefix and by edit distance.
// They are stored in shards, each read when a query first needs it.
import SearchableMap from "minisearch/SearchableMap";
import type { OpenTables, Tables } from "./format";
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
  /** `prefix` has two characters or more, and so has `ending`. */
  withPrefix(prefix: string): Form[];
  withEnding(ending: string): Form[];
  /** Those within so many edits that keep the word's first two letters or its last two. */
  near(word: string, edits: number): Form[];
}

type StoredShard = [id: number, word: string, stem: string][];

const SHARDS = 2048;
const pairAt = (word: string, at: number): number =>
  (word.charCodeAt(at) * 31 + (word.charCodeAt(at + 1) || 0)) % SHARDS || 0;
const byStart = (word: string): number => pairAt(word, 0);
/** Words are filed a second time, for compounds and for when the typo is in their first letters. */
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
  words: Map<string, Form[]>;
  stems: Map<string, Form[]>;
  /** Trees of the words that begin with a key. Growing one is the dear part of a first query. */
  trees: Map<string, SearchableMap<Form[]>>;
}

function treeOf({ words, trees }: Shard, start: string): SearchableMap<Form[]> {
  const tree = trees.get(start) ?? SearchableMap.from([...words].filter(([word]) => word.startsWith(start)));
  // An empty one is not kept, or made-up queries could fill the memory.
  if (!trees.has(start) && tree.size > 0) trees.set(start, tree);
  return tree;
}

export function openDictionary({ shardAt }: OpenTables): Dictionary {
  const shards = new Map<number, Shard>();
  const shard = (number: number): Shard => {
    const found = shards.get(number) ?? readShard(shardAt(number));
    shards.set(number, found);
    return found;
  };
  return {
    spelt: (word) => shard(byStart(word)).words.get(word) ?? [],
    withStem: (stem) => shard(byStart(stem)).stems.get(stem) ?? [],
    withPrefix: (prefix) =>
      [
        ...treeOf(shard(byStart(prefix)), prefix.slice(0, 3))
          .atPrefix(prefix)
          .values(),
      ].flat(),
    withEnding: (ending) =>
      [...shard(byEnd(ending)).words].flatMap(([word, forms]) => (word.endsWith(ending) ? forms : [])),
    near: (word, edits) =>
      [byStart(word), byEnd(word)].flatMap((number) =>
        [...treeOf(shard(number), "").fuzzyGet(word, edits).values()].flatMap(([forms]) => forms),
      ),
  };
}

function file(index: Map<string, Form[]>, key: string, form: Form): void {
  if (!index.get(key)?.push(form)) index.set(key, [form]);
}

function readShard(bytes: Uint8Array): Shard {
  const stored: StoredShard = JSON.parse(new TextDecoder().decode(bytes));
  const shard: Shard = { words: new Map(), stems: new Map(), trees: new Map() };
  for (const row of stored) {
    const form = { id: row[0], word: row[1], stem: row[2] };
    file(shard.words, form.word, form);
    file(shard.stems, form.stem, form);
  }
  return shard;
}
