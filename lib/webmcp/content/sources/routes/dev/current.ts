import { setTimeout as sleep } from "node:timers/promises";
import config from "../../../../../../webmcp.config";
import { singleton } from "../../../../../singleton";
import { resolveSettings } from "../../../../core/settings/resolve";
import type { Site } from "../../../../core/site";
import { addRoutes } from "../../../compile";
import type { RoutePage } from "../../../page";
import { openSnapshot, type Snapshot } from "../../../snapshot";
import type { Reading } from "../html/read";
import { routePages } from "../pages";
import { crawl } from "./crawl";
import { lastEdit, routePatterns } from "./patterns";

/** For a page whose data is not in a file. */
const MAX_AGE_MS = 60_000;
/** The dev server takes a moment to notice an edit, and serves the old page until then. */
const SETTLE_MS = 1000;

interface State {
  readings: Map<string, Reading>;
  startedAt: number;
  endedAt: number;
  running?: Promise<void>;
  compiled?: { source: Snapshot; stamp: string; snapshot: Snapshot };
}

const states = singleton("content.routes", () => new Map<string, State>());

function stateOf({ key }: Site): State {
  const state = states.get(key) ?? { readings: new Map(), startedAt: 0, endedAt: 0 };
  states.set(key, state);
  return state;
}

async function catchUp(state: State, origin: string, site: Site, source: Snapshot): Promise<void> {
  const editedAt = Math.min(lastEdit(), Date.now());
  if (state.startedAt >= editedAt + SETTLE_MS && Date.now() - state.endedAt < MAX_AGE_MS) return;
  await sleep(Math.max(0, editedAt + SETTLE_MS + 1 - Date.now()));
  state.startedAt = Date.now();
  const { sites } = resolveSettings(config);
  await crawl({ origin, patterns: routePatterns(), site, sites, source }, state.readings);
  state.endedAt = Date.now();
}

/** A crawl that is under way may have begun before the last edit, so a call waits for it and then looks again. */
async function inTurn(state: State, work: () => Promise<void>): Promise<void> {
  await state.running;
  state.running ??= work().finally(() => {
    state.running = undefined;
  });
  await state.running;
}

/** For dev, where nothing is prerendered: the hand-written pages as the dev server serves them now. */
export async function currentRoutes(site: Site, source: Snapshot): Promise<RoutePage[]> {
  const state = stateOf(site);
  // Next.js sets this to the address that it listens on, for requests to itself.
  const origin = process.env.__NEXT_PRIVATE_ORIGIN;
  if (origin && site.content.routes) {
    const caughtUp = inTurn(state, () => catchUp(state, origin, site, source));
    // The wait is bounded, so a slow compile fails no call, and a page that itself calls a tool still renders.
    const patience = sleep(site.timeoutSeconds * 700, "late", { ref: false });
    if ((await Promise.race([caughtUp, patience])) === "late") {
      console.warn(
        "[webmcp] Hand-written pages are still compiling, so this answer may lack some. Call again.",
      );
    }
  }
  return routePages([...state.readings.values()], site);
}

/** The source's snapshot with those pages in it. */
export async function withCurrentRoutes(site: Site, source: Snapshot): Promise<Snapshot> {
  const routes = await currentRoutes(site, source);
  if (routes.length === 0) return source;
  const state = stateOf(site);
  const stamp = JSON.stringify(routes);
  if (state.compiled?.source !== source || state.compiled.stamp !== stamp) {
    state.compiled = { source, stamp, snapshot: openSnapshot(addRoutes(source, routes)) };
  }
  return state.compiled.snapshot;
}
