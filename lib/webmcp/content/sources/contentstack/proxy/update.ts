import { randomUUID } from "node:crypto";
import { waitUntil } from "@vercel/functions";
import { singleton } from "../../../../../singleton";
import { compileInBackground } from "../../../compile";
import type { Document } from "../document";
import { logged } from "../failure";
import { listDocuments } from "../list";
import { assemble } from "../pages";
import { type Copy, hashOf } from "./copy";
import * as store from "./store";

/** Early enough that a busy site has its next listing before the last is five minutes old. */
const RELIST_MS = 4 * 60_000;
/** After a failure no instance asks Contentstack again for so long. */
export const BACKOFF_MS = 10_000;
const RENEW_MS = 5000;
const MAX_FAULTS = 20;

const running = singleton("contentstack.updates", () => new Map<string, Promise<void>>());

function needsListing({ listingAge, isOutdated, failureAge }: store.State): boolean {
  return (listingAge > RELIST_MS || isOutdated) && failureAge > BACKOFF_MS;
}

/** Changes are applied while Contentstack is down too, as they are in the database already. */
function isBehind({ pending, version, failure, failureAge }: store.State): boolean {
  return pending.length > 0 && version !== null && (failure !== "database" || failureAge > BACKOFF_MS);
}

export function needsUpdate(state: store.State | undefined): boolean {
  return !state || needsListing(state) || isBehind(state);
}

async function list({ key, stack }: Copy): Promise<store.Update["listing"]> {
  const startedAt = await store.databaseTime();
  try {
    return { documents: await listDocuments(stack), startedAt };
  } catch (cause) {
    await store.recordFailure(key, logged(cause, "settings").reason);
    return undefined;
  }
}

function merge(listed: Document[], changes: store.Change[]): Document[] {
  const documents = new Map(listed.map((document) => [document.uid, document]));
  for (const { uid, document } of changes) {
    const known = documents.get(uid);
    if (document === null) documents.delete(uid);
    else if (typeof document !== "string") documents.set(uid, document);
    else if (known) documents.set(uid, { ...known, fault: document });
  }
  return [...documents.values()];
}

async function updateOnce(copy: Copy, writer: string, state: store.State): Promise<boolean> {
  const listing = needsListing(state) ? await list(copy) : undefined;
  if (!listing && !isBehind(state)) return true;
  const listed = listing?.documents ?? (await store.readListing(copy.key));
  const changes = await store.readChanges(copy.key, listing?.startedAt);
  const former = await store.readGuards(copy.siteId);
  const { pages, parts, faults, guards } = assemble(merge(listed, changes), copy.mount, former);
  if (hashOf(guards) !== hashOf(former)) await store.saveGuards(copy.siteId, guards);
  const version = hashOf([pages.map(hashOf).sort(), faults]);
  if (version === state.version) return store.save(copy.key, writer, { version, parts, listing, changes });

  for (const fault of faults.slice(0, MAX_FAULTS)) console.error(`[webmcp] Contentstack: ${fault}`);
  if (faults.length > MAX_FAULTS)
    console.error(`[webmcp] Contentstack: ${faults.length} such faults in all.`);
  const snapshot = await compileInBackground(pages, copy);
  return store.save(copy.key, writer, { version, snapshot, parts, listing, changes });
}

async function updateUnderLease(copy: Copy): Promise<void> {
  const writer = randomUUID();
  if (!(await store.lease(copy.key, writer))) return;
  let renewal: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    renewal = store.lease(copy.key, writer).catch(() => undefined);
  }, RENEW_MS);
  try {
    // Changes that arrive meanwhile are the lease holder's to apply.
    for (let state = await store.readState(copy.key); state && needsUpdate(state); ) {
      if (!(await updateOnce(copy, writer, state))) return;
      state = await store.readState(copy.key);
    }
  } catch (cause) {
    await store.recordFailure(copy.key, "database");
    throw cause;
  } finally {
    clearInterval(timer);
    await renewal;
    await store.release(copy.key, writer);
  }
}

/** Brings a copy up to date, unless another instance is at it. The work outlives the request that began it. */
export function update(copy: Copy): Promise<void> {
  const work = running.get(copy.key) ?? updateUnderLease(copy).finally(() => running.delete(copy.key));
  running.set(copy.key, work);
  waitUntil(work.catch(() => undefined));
  return work;
}
