import { hrefOf, pathIn, pathKey, pathsAbove, type Restriction, type SourcePage } from "../../page";
import type { Document } from "./document";
import { mountedPath } from "./fields";
import { type Placed, withReferences } from "./markdown/references";

/** The restrictions that each path passes to the pages below it. */
export type Guards = Record<string, Restriction[]>;

export interface Assembled {
  pages: SourcePage[];
  /** The uids of the entries that are no pages, and may show inside them. */
  parts: string[];
  /** A line for each entry that is left out against its editor's will. */
  faults: string[];
  guards: Guards;
}

const originOf = ({ type, uid }: Document): string => `The entry ${type}/${uid}`;

/** Of entries with one URL, a usable one has it, and then the one that was saved last. */
function byClaim(a: Document, b: Document): number {
  const isOut = ({ fault, restriction }: Document): number => Number(Boolean(fault || restriction?.hidden));
  return isOut(a) - isOut(b) || (b.updatedAt ?? 0) - (a.updatedAt ?? 0) || (a.uid < b.uid ? -1 : 1);
}

/** The entry that has a URL passes its restriction down, and those that lost it still pass their groups. */
function passedDown([holder, ...others]: Document[]): Restriction[] {
  const groups = others.flatMap(({ restriction }) =>
    restriction?.groups ? { groups: restriction.groups } : [],
  );
  return [holder?.restriction ?? [], groups].flat();
}

/**
 * A site's pages from its documents. `mount` is the path that the entries' URLs are below.
 * A `former` guard holds until its path has a page again, so that unpublishing a page never opens those below it.
 */
export function assemble(documents: readonly Document[], mount: string, former: Guards = {}): Assembled {
  const now = Date.now();
  const byPath = new Map<string, Document[]>();
  const sorted = documents.toSorted(byClaim);
  for (const document of sorted) {
    if (!document.path) continue;
    const key = pathKey(document.path);
    if (!byPath.get(key)?.push(document)) byPath.set(key, [document]);
  }

  const faults: string[] = [];
  const guards: Guards = {};
  const guardAt = (path: string): Restriction[] => {
    const holders = byPath.get(path);
    const restrictions = (holders ? passedDown(holders) : (former[path] ?? [])).filter(
      ({ publishDate = now, ...rest }) => publishDate > now || Object.keys(rest).length > 0,
    );
    if (restrictions.length === 0 || guards[path]) return restrictions;
    guards[path] = restrictions;
    if (!holders)
      faults.push(`${path} is gone, and its restrictions hold below it until a page is published there.`);
    return restrictions;
  };

  const shown = new Map<string, Placed>();
  for (const document of sorted) {
    const key = pathKey(document.path ?? "");
    const holder = byPath.get(key)?.[0] ?? document;
    const fault = document.fault ?? (holder !== document && `${holder.type}/${holder.uid} has the same URL`);
    if (fault) faults.push(`${originOf(document)} is left out, because ${fault}.`);
    const above = pathsAbove(key).flatMap(guardAt);
    const restrictions = [document.restriction ?? [], above].flat();
    if (fault || restrictions.some(({ hidden }) => hidden)) continue;
    const path = document.path && mountedPath(mount, document.path);
    shown.set(document.uid, { ...document, path, restrictions });
  }

  // Editors link to an entry by its URL field, which does not know where the site puts it.
  const mounted = (markdown: string): string =>
    markdown.replace(/(?<=\]\()\/(?!\/)[^\s)#?]*/g, (href) =>
      mount !== "/" && byPath.has(pathKey(pathIn(href))) ? hrefOf(mount) + href.replace(/^\/$/, "") : href,
    );
  for (const placed of shown.values()) placed.markdown = mounted(placed.markdown);

  const pages = [...shown.values()].flatMap((page): SourcePage[] => {
    const { uid: id, path, title, description, type, typeTitle, date, order, restrictions } = page;
    if (!path) return [];
    const markdown = withReferences(page, shown, now);
    return [
      {
        id,
        path,
        origin: originOf(page),
        title,
        description,
        markdown,
        type,
        typeTitle,
        date,
        order,
        restrictions,
      },
    ];
  });
  const parts = [...shown.values()].flatMap(({ uid, path }) => (path ? [] : uid));
  return { pages, parts, faults, guards };
}
