import { messageOf } from "../core/unknown";
import { LATE, within } from "./within";

/** A store that failed or did not answer. The cause is already in the server's log. */
export class StoreDown extends Error {}

interface Store {
  name: string;
  timeoutMs: number;
  /** Resolves when the store works. */
  probe(): Promise<unknown>;
}

const PROBE_EVERY_MS = 1000;
const PROBE_WAIT_MS = 300;

/** Bounds the wait for a store. After a failure, calls fail at once until a probe gets an answer. */
export function breaker({
  name,
  timeoutMs,
  probe,
}: Store): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let isDown = false;
  let probedAt = Number.NEGATIVE_INFINITY;
  let probing: Promise<unknown> | undefined;

  async function recover(): Promise<void> {
    await probe();
    isDown = false;
    probedAt = Number.NEGATIVE_INFINITY;
  }

  return async (work) => {
    if (isDown) {
      if (performance.now() - probedAt > PROBE_EVERY_MS) {
        probedAt = performance.now();
        probing = within(PROBE_WAIT_MS, recover()).catch(() => undefined);
      }
      await probing;
      if (isDown) throw new StoreDown(`${name} is down.`);
    }
    try {
      const result = await within(timeoutMs, work());
      if (result === LATE) throw new Error(`no answer in ${timeoutMs} ms`);
      return result;
    } catch (cause) {
      if (!isDown) console.error(`[webmcp] ${name} is unavailable: ${messageOf(cause)}`);
      isDown = true;
      throw new StoreDown(`${name} is down.`, { cause });
    }
  };
}
