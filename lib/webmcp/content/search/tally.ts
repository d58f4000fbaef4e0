/** Sums by number, like a Map, but with nothing to hash or allocate: a query adds to one thousands of times. */
export interface Tally {
  sums: Float64Array;
  /** Those with a sum, in the order they got it. */
  keys: number[];
}

export function tally(range: number): Tally {
  return { sums: new Float64Array(range), keys: [] };
}

/** `amount` must be above zero. */
export function add({ sums, keys }: Tally, key: number, amount: number): void {
  const sum = sums[key] ?? 0;
  if (sum === 0) keys.push(key);
  sums[key] = sum + amount;
}

export function raise(tally: Tally, key: number, amount: number): void {
  const sum = tally.sums[key] ?? 0;
  if (amount > sum) add(tally, key, amount - sum);
}

export function clear({ sums, keys }: Tally): void {
  for (const key of keys.splice(0)) sums[key] = 0;
}
