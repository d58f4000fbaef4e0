// What one instance serves: the stored snapshot, held in memory and checked against Postgres every second.
import { setTimeout as sleep } from "node:timers/promises";
import { singleton } from "../../../../../singleton";
import type { Site } from "../../../../core/site";
import { openSnapshot, type Snapshot } from "../../../snapshot";
import { ContentstackError, isReason, logged } from "../failure";
import { usesContentstack } from "../stack";
import { type Copy, copyOf } from "./copy";
import { narrow, type Stored } from "./narrow";
import { readSnapshot, readState, type State } from "./store";
import { BACKOFF_MS, needsUpdate, update } from "./update";

/** Past the first age a check starts in the background; past the second, callers wait for it. */
const RECHECK_MS = 1000;
const UNCHECKED_MS = 2000;
const MAX_AGE_MS = 5 * 60_000;
/** A failure older than this says nothing of the present. */
const OUTAGE_MS = 60_000;
const MAX_WAIT_MS = 30_000;
const POLL_MS = 200;

interface Held {
  stored?: Stored;
  /** The stored snapshot less what pending changes take away, and what that was made from. */
  snapshot?: Snapshot;
  stamp?: string;
  /** When the listing behind it began; -Infinity while it is known to show too much. */
  listedAt: number;
  checkedAt: number;
  checking?: Promise<void>;
  failure?: ContentstackError;
  isDatabaseDown?: boolean;
}

const held = singleton("contentstack.held", () => new Map<string, Held>());

const outageLimit = ({ stack }: Copy): number => MAX_AGE_MS + stack.outageMinutes * 60_000;

/** False if nothing may be served until the pending changes are in the stored snapshot. */
async function adopt(copy: Copy, own: Held, { version, pending }: State): Promise<boolean> {
  const stamp = JSON.stringify([version, pending]);
  if (stamp === own.stamp) return own.snapshot !== undefined;
  own.listedAt = -Infinity;
  if (!own.stored || own.stored.version !== version) {
    const stored = await readSnapshot(copy.key);
    own.stored = {
      version: stored.version,
      parts: new Set(stored.parts),
      snapshot: openSnapshot(stored.bytes),
    };
  }
  own.snapshot = narrow(own.stored, pending, copy.mount);
  own.stamp = stamp;
  return own.snapshot !== undefined;
}

/** Resolves once `own` holds a snapshot that may be served. */
async function catchUp(copy: Copy, own: Held): Promise<void> {
  for (const deadline = performance.now() + MAX_WAIT_MS; performance.now() < deadline; ) {
    const startedAt = performance.now();
    const state = await readState(copy.key);
    own.isDatabaseDown = false;
    const updating = needsUpdate(state) && !state?.isLeased ? update(copy) : undefined;
    const isTooOld =
      !state || state.listingAge > (state.failureAge < OUTAGE_MS ? outageLimit(copy) : MAX_AGE_MS);

    updating?.catch((cause) => logged(cause, "database"));
    if (state?.version && !isTooOld && (await adopt(copy, own, state))) {
      Object.assign(own, {
        listedAt: startedAt - state.listingAge,
        checkedAt: startedAt,
        failure: undefined,
      });
      return;
    }
    own.checkedAt = -Infinity;
    if (!updating && isTooOld && state && state.failureAge < BACKOFF_MS && isReason(state.failure)) {
      throw new ContentstackError(state.failure);
    }
    await Promise.race([updating ?? [], sleep(POLL_MS)].flat());
  }
  throw logged(new ContentstackError("loading", `No usable copy after ${MAX_WAIT_MS} ms.`), "loading");
}

async function check(copy: Copy, own: Held): Promise<void> {
  try {
    await catchUp(copy, own);
  } catch (cause) {
    const isUpstream = cause instanceof ContentstackError;
    if (!isUpstream && !own.isDatabaseDown) logged(cause, "database");
    own.isDatabaseDown = !isUpstream;
    own.checkedAt = performance.now();
    // Without Postgres no webhook is accepted, so what is in memory is as good as during an outage upstream.
    const mayGoOn = !isUpstream && own.checkedAt - own.listedAt < outageLimit(copy);
    own.failure = mayGoOn ? undefined : isUpstream ? cause : new ContentstackError("database");
  } finally {
    own.checking = undefined;
  }
}

export async function currentSnapshot(site: Site): Promise<Snapshot> {
  if (!usesContentstack(site)) throw new Error(`The site "${site.key}" does not read from Contentstack.`);
  const copy = copyOf(site);
  const own = held.get(copy.key) ?? { listedAt: -Infinity, checkedAt: -Infinity };
  held.set(copy.key, own);
  const age = performance.now() - own.checkedAt;
  if (age > RECHECK_MS) own.checking ??= check(copy, own);
  // A database that hangs must not hold up every call, so while it is down only a long pause is waited out.
  if (age > (own.isDatabaseDown ? OUTAGE_MS : UNCHECKED_MS) || own.failure || !own.snapshot)
    await own.checking;
  if (own.failure || !own.snapshot) throw own.failure;
  return own.snapshot;
}
