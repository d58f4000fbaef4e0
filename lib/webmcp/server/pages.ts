import { headers } from "next/headers";
import { connection } from "next/server";
import { cache } from "react";
import { loadSnapshot } from "../content/load";
import { type PageEntry, pathIn, pathKey } from "../content/page";
import type { Snapshot } from "../content/snapshot";
import { isSettled, pageIn, viewFor } from "../content/visibility";
import { covers } from "../core/paths";
import { type Site, siteAt, usesMarkdown } from "../core/site";
import { getViewer } from "../viewer";
import { callerOf } from "./caller";
import { getSite, hasOneHost, settings } from "./settings";

export type PageSummary = Omit<PageEntry, "rule">;

export interface Page extends PageSummary {
  markdown: string;
  locale: string;
  isHome: boolean;
  /** Whether anyone may read it from now on. */
  isPublic: boolean;
}

export interface PageOptions {
  /** A key under `sites`. By default, the site that the request's host and the path belong to. */
  site?: string;
}

export interface ListOptions extends PageOptions {
  /** Only the pages below this path. */
  under?: string;
  /** Only so many levels: 1 is the top level, or the pages right below `under`. */
  depth?: number;
  type?: string;
  /**
   * "viewer": what the visitor may read now. "anonymous": what anyone may read now. Either makes the
   * route dynamic if it has to. "static": what anyone may read from now on, for a menu on a static page.
   */
  audience?: "viewer" | "anonymous" | "static";
}

async function siteOf(path: string, key: string | undefined): Promise<Site> {
  if (key !== undefined) return getSite(key);
  return hasOneHost ? siteAt(settings.sites, "", path) : callerOf({ headers: await headers() }, path).site;
}

/** A live source's restrictions change without a deploy, so whatever shows its pages renders on each request. */
async function snapshotOf(site: Site): Promise<Snapshot> {
  if (!usesMarkdown(site)) await connection();
  return loadSnapshot(site);
}

/** Reading the headers is what makes a route dynamic, and keeps it out of every shared cache. */
const currentViewer = cache(async () => getViewer(await headers()));

const summary = ({ rule: _rule, ...page }: PageEntry): PageSummary => page;

/** The page at a path, or null if there is none that the visitor may read. A public page keeps its route static. */
export async function getPage(path: string, options: PageOptions = {}): Promise<Page | null> {
  const snapshot = await snapshotOf(await siteOf(pathIn(path), options.site));
  const number = snapshot.byPath(pathIn(path));
  const entry = snapshot.pages[number ?? -1];
  const isPublic = entry !== undefined && isSettled(snapshot, entry);
  const page = isPublic ? entry : pageIn(viewFor(snapshot, await currentViewer()), number);
  if (!page || number === undefined) return null;
  const { markdown } = snapshot.body(number);
  return {
    ...summary(page),
    markdown,
    locale: snapshot.locale,
    isHome: page.path === snapshot.home,
    isPublic,
  };
}

function pagesBelow({ pages, home, byPath }: Snapshot, path: string): PageEntry[] {
  const number = byPath(path) ?? -1;
  const root = pages[number];
  if (!root) return pages.filter((page) => covers(pathKey(path), pathKey(page.path)));
  // Every rendered page asks this, so it must not cost a pass over the whole site.
  const depth = root.path === home ? 0 : root.depth;
  let end = number + 1;
  while ((pages[end]?.depth ?? 0) > depth) end++;
  return pages.slice(number + 1, end);
}

/** Pages in navigation order: each is followed by those below it. */
export async function listPages(options: ListOptions = {}): Promise<PageSummary[]> {
  const { depth = Infinity, type, audience = "viewer" } = options;
  const snapshot = await snapshotOf(await siteOf(pathIn(options.under ?? "/"), options.site));
  const below = options.under === undefined ? snapshot.pages : pagesBelow(snapshot, pathIn(options.under));
  const top = below[0]?.depth ?? 1;
  const wanted = below.filter((page) => page.depth - top < depth && (!type || page.type === type));

  const settled = wanted.filter((page) => isSettled(snapshot, page));
  if (audience === "static" || settled.length === wanted.length) return settled.map(summary);
  if (audience === "anonymous") await connection();
  const readable = new Set(viewFor(snapshot, audience === "viewer" ? await currentViewer() : null).pages);
  return wanted.filter((page) => readable.has(page)).map(summary);
}

/** Every path that may be prerendered, restricted ones too: for `generateStaticParams`, never for display. */
export async function contentPaths(): Promise<string[]> {
  if (!hasOneHost) return [];
  const snapshots = await Promise.all(settings.sites.filter(usesMarkdown).map(loadSnapshot));
  return [...new Set(snapshots.flatMap(({ pages }) => pages.map(({ path }) => path)))];
}
