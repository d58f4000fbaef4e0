import type { Viewer } from "../core/viewer";
import type { PageEntry, ReadRule } from "./page";
import type { Snapshot } from "./snapshot";

/** A snapshot as one viewer may read it now. Every tool and page reads content through one of these. */
export interface View {
  snapshot: Snapshot;
  /** 1 for each page number that may be read. */
  readable: Uint8Array;
  /** The readable pages, in navigation order. */
  pages: PageEntry[];
}

interface CachedView extends View {
  from: number;
  until: number;
}

const LIFETIME = 5 * 60_000;
const MAX_VIEWS = 100;

/** Keyed by snapshot, so that a change of content drops its views. */
const caches = new WeakMap<Snapshot, { groups: Set<string>; views: Map<string, CachedView> }>();

export function allows({ groups, from, until }: ReadRule, member: readonly string[], now: number): boolean {
  const inTime = now >= (from ?? -Infinity) && now < (until ?? Infinity);
  return inTime && groups.every((list) => list.some((group) => member.includes(group)));
}

/** Whether everyone may read a page from now on, so that it can go into static output. */
export function isSettled({ rules }: Snapshot, page: PageEntry, now = Date.now()): boolean {
  const rule = rules[page.rule];
  return rule !== undefined && rule.until === undefined && allows(rule, [], now);
}

function computeView(snapshot: Snapshot, groups: readonly string[], now: number): CachedView {
  const allowed = snapshot.rules.map((rule) => allows(rule, groups, now));
  const readable = new Uint8Array(snapshot.pages.length);
  const pages = snapshot.pages.filter(({ rule }, at) => {
    readable[at] = allowed[rule] ? 1 : 0;
    return allowed[rule];
  });
  const until = snapshot.rules
    .flatMap((rule) => [rule.from ?? now, rule.until ?? now])
    .reduce((next, time) => (time > now ? Math.min(next, time) : next), now + LIFETIME);
  return { snapshot, readable, pages, from: now, until };
}

/** What a viewer may read. Viewers whose groups open the same pages share one cached view. */
export function viewFor(snapshot: Snapshot, viewer: Pick<Viewer, "groups"> | null, now = Date.now()): View {
  const cache = caches.get(snapshot) ?? {
    groups: new Set(snapshot.rules.flatMap((rule) => rule.groups.flat())),
    views: new Map<string, CachedView>(),
  };
  caches.set(snapshot, cache);
  const groups = [...new Set(viewer?.groups)].filter((group) => cache.groups.has(group)).sort();
  const key = JSON.stringify(groups);
  const known = cache.views.get(key);
  const view = known && now >= known.from && now < known.until ? known : computeView(snapshot, groups, now);

  // A Map keeps the order of insertion, so its first key is the one least recently used.
  cache.views.delete(key);
  cache.views.set(key, view);
  const [oldest = key] = cache.views.keys();
  if (cache.views.size > MAX_VIEWS) cache.views.delete(oldest);
  return view;
}

/** The page with this number, unless it is missing or may not be read: the two look alike. */
export function pageIn({ snapshot, readable }: View, number: number | undefined): PageEntry | undefined {
  return number !== undefined && readable[number] ? snapshot.pages[number] : undefined;
}
