const MAX_ENTRIES = 1000;
const LIFETIME_MS = 60_000;

/**
 * Keeps what `work` gives for a key, for a minute at most, so that an agent's run of calls pays for it once.
 * `undefined` is not kept, so forged keys take up no room.
 */
export function recent<Value>(): (key: string, work: () => Value) => Value {
  const kept = new Map<string, Value>();
  return (key, work) => {
    const known = kept.get(key);
    if (known !== undefined) return known;
    const value = work();
    if (value === undefined || kept.size >= MAX_ENTRIES) return value;
    if (kept.size === 0) setTimeout(() => kept.clear(), LIFETIME_MS).unref();
    kept.set(key, value);
    return value;
  };
}
