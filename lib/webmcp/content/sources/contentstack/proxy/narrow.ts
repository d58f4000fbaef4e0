// A large site takes a while to compile. What a change takes away must go at once, so it is masked until then.
import { covers } from "../../../../core/paths";
import { bodyOf } from "../../../markdown/parser";
import { hrefOf, type PageBody, pathKey, type ReadRule, type Restriction } from "../../../page";
import type { Snapshot } from "../../../snapshot";
import { fold } from "../../../tree";
import type { Document } from "../document";
import { mountedPath } from "../fields";

/** Where an entry now is, and who may read it. */
export interface Access extends Pick<Document, "uid" | "path" | "restriction"> {
  isGone: boolean;
}

export interface Stored {
  version: string;
  snapshot: Snapshot;
  parts: ReadonlySet<string>;
}

export function accessOf(uid: string, document: Document | string | null): Access {
  if (document === null || typeof document === "string") return { uid, isGone: true };
  return { uid, path: document.path, restriction: document.restriction, isGone: Boolean(document.fault) };
}

const NOBODY: Restriction = { groups: [] };

function tightened({ groups, from, until }: ReadRule, more: Restriction[]): ReadRule {
  const own = [{ publishDate: from, expiryDate: until }, ...groups.map((list) => ({ groups: list }))];
  return fold([...own, ...more.map((each) => (each.hidden ? NOBODY : each))]);
}

/** A reference shows as a link that bears its target's title. */
function withoutLinks(body: PageBody, hrefs: Set<string>): PageBody {
  const markdown = body.markdown.replace(/\[(?:\\.|[^\\[\]])*\]\(([^()\s]+)\)/g, (link, href: string) =>
    hrefs.has(href) ? "" : link,
  );
  return markdown === body.markdown ? body : bodyOf(markdown.trim());
}

/** The snapshot less what the changes take away. Undefined if that may be text inside other pages. */
export function narrow({ snapshot, parts }: Stored, changes: Access[], mount: string): Snapshot | undefined {
  const gone = new Set<number>();
  const below: [path: string, restriction: Restriction][] = [];
  for (const { uid, path, restriction, isGone } of changes) {
    const number = snapshot.byId(uid);
    const now = path && mountedPath(mount, path);
    if (parts.has(uid) && (isGone || restriction || now)) return undefined;
    if (number !== undefined && (isGone || now !== snapshot.pages[number]?.path)) gone.add(number);
    if (now && restriction) below.push([pathKey(now), restriction]);
  }
  if (gone.size === 0 && below.length === 0) return snapshot;

  const rules = [...snapshot.rules];
  const hrefs = new Set<string>();
  const pages = snapshot.pages.map((page, number) => {
    const key = pathKey(page.path);
    const more = below.flatMap(([path, restriction]) => (covers(path, key) ? restriction : []));
    if (gone.has(number)) more.push(NOBODY);
    const old = snapshot.rules[page.rule];
    const rule = old && more.length > 0 && tightened(old, more);
    if (!rule || JSON.stringify(rule) === JSON.stringify(old)) return page;
    hrefs.add(hrefOf(page.path));
    return { ...page, rule: rules.push(rule) - 1 };
  });
  return { ...snapshot, pages, rules, body: (number) => withoutLinks(snapshot.body(number), hrefs) };
}
