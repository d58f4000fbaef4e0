interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result | undefined): void;
  reject(cause: unknown): void;
}

const MAX_BATCH = 1000;
/** So many go at once, with no wait for more. Or a burst would all wait together, and leave the server idle. */
const FULL_BATCH = 16;
const MAX_RUNNING = 3;

/**
 * Lets concurrent callers share one statement: whatever arrives while one runs goes into the next.
 * A lone caller waits for no timer. `run` answers in the order of its items.
 */
export function batched<Item, Result>(
  run: (items: Item[]) => Promise<readonly Result[]>,
): (item: Item) => Promise<Result | undefined> {
  const queue: Waiting<Item, Result>[] = [];
  let running = 0;

  async function send(): Promise<void> {
    const batch = queue.splice(0, MAX_BATCH);
    running += 1;
    try {
      const results = await run(batch.map(({ item }) => item));
      for (const [at, { resolve }] of batch.entries()) resolve(results[at]);
    } catch (cause) {
      for (const { reject } of batch) reject(cause);
    }
    running -= 1;
    if (queue.length > 0) setImmediate(sendIfIdle);
  }

  function sendIfIdle(): void {
    if (running === 0 && queue.length > 0) send();
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (queue.length >= FULL_BATCH && running < MAX_RUNNING) send();
      else if (queue.length === 1) setImmediate(sendIfIdle);
    });
}
