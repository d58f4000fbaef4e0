/** Sums by number, like a Map, but with nothing to hash or allocate: a query adds to one thousands of times. */
export class Tally {
  readonly #sums: Float64Array;
  readonly #keys: Uint32Array;
  #size = 0;

  constructor(range: number) {
    this.#sums = new Float64Array(range);
    this.#keys = new Uint32Array(range);
  }

  get size(): number {
    return this.#size;
  }

  get(key: number): number {
    return this.#sums[key] ?? 0;
  }

  /** `amount` must be above zero. */
  add(key: number, amount: number): void {
    const sum = this.get(key);
    if (sum === 0) this.#keys[this.#size++] = key;
    this.#sums[key] = sum + amount;
  }

  raise(key: number, amount: number): void {
    if (amount > this.get(key)) this.add(key, amount - this.get(key));
  }

  /** Visits each sum and leaves the tally empty. */
  drain(visit?: (key: number, sum: number) => void): void {
    for (let at = 0; at < this.#size; at++) {
      const key = this.#keys[at] ?? 0;
      visit?.(key, this.get(key));
      this.#sums[key] = 0;
    }
    this.#size = 0;
  }
}
