// The one place that knows where a site's snapshot comes from at run time.
import { singleton } from "../../singleton";
import { type Site, usesMarkdown } from "../core/site";
import type { Viewer } from "../core/viewer";
import { readSnapshot } from "./file";
import type { Snapshot } from "./snapshot";
import { liveSources } from "./sources/live";
import { withRoutes } from "./sources/routes/join";
import { type View, viewFor } from "./visibility";

const built = singleton("content.built", () => new Map<string, Snapshot>());

async function liveSnapshot(site: Site): Promise<Snapshot> {
  const source = await liveSources[site.content.source]?.();
  if (source) return source.currentSnapshot(site);
  throw new Error(`Add the source "${site.content.source}" to lib/webmcp/content/sources/live.ts.`);
}

/** The content source's pages alone. These are what the site renders. */
export async function loadSnapshot(site: Site): Promise<Snapshot> {
  if (!usesMarkdown(site)) return liveSnapshot(site);
  // The bundler drops this branch from a build, and the Markdown source with it.
  if (process.env.NODE_ENV !== "production") {
    const { currentSnapshot } = await import("./sources/markdown/current");
    return currentSnapshot(site);
  }
  const snapshot = built.get(site.key) ?? readSnapshot(site);
  built.set(site.key, snapshot);
  return snapshot;
}

/** What this viewer may read of the site now, hand-written pages included. */
export async function loadView(site: Site, viewer: Viewer | null): Promise<View> {
  const source = await loadSnapshot(site);
  if (process.env.NODE_ENV !== "production") {
    const { withCurrentRoutes } = await import("./sources/routes/dev/current");
    return viewFor(withRoutes(await withCurrentRoutes(site, source)), viewer);
  }
  return viewFor(withRoutes(source), viewer);
}
