interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result | undefined): void;
  reject(cause: unknown): void;
}

const MAX_BATCH = 1000;

/**
 * Lets concurrent callers share one statement: whatever arrives while one runs goes into the next.
 * A lone caller waits for no timer. `run` answers in the order of its items.
 */
export function batched<Item, Result>(
  run: (items: Item[]) => Promise<readonly Result[]>,
): (item: Item) => Promise<Result | undefined> {
  const queue: Waiting<Item, Result>[] = [];
  let isRunning = false;

  async function drain(): Promise<void> {
    const batch = queue.splice(0, MAX_BATCH);
    try {
      const results = await run(batch.map(({ item }) => item));
      for (const [at, { resolve }] of batch.entries()) resolve(results[at]);
    } catch (cause) {
      for (const { reject } of batch) reject(cause);
    }
    isRunning = queue.length > 0;
    if (isRunning) setImmediate(drain);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!isRunning) setImmediate(drain);
      isRunning = true;
    });
}
