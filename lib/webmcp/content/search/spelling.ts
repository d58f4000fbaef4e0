import type { Vocabulary } from "./query";

const MAX_CORRECTIONS = 3;

/** The readable words nearest to one that the site does not have. */
export function corrections(typed: string, { shardOf, isReadable }: Vocabulary): string[] {
  if (typed.length < 3) return [];
  const isKnown = (word: string): boolean => shardOf(word).words.get(word)?.some(isReadable) ?? false;
  const within = (edits: number): string[] => [...shardOf(typed).words.fuzzyGet(typed, edits).keys()];
  // Likeliest first. The tree counts a swap as two edits, so swaps are looked up one by one.
  const attempts = [
    () => swaps(typed),
    () => (typed.length >= 4 ? within(1) : []),
    () => (typed.length >= 8 ? within(2) : []),
  ];
  for (const attempt of attempts) {
    const found = attempt().filter(isKnown);
    if (found.length > 0) return found.sort().slice(0, MAX_CORRECTIONS);
  }
  return [];
}

function swaps(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}
