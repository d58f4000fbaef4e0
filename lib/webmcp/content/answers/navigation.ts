import { type Failure, isFailure } from "../../core/failure";
import type { PageEntry } from "../page";
import type { View } from "../visibility";
import { type More, readCursor } from "./cursor";
import { type Bounds, fitted, label, type PageLabel } from "./fit";
import { findById } from "./lookup";

export interface NavigationInput {
  rootPageId?: string | number;
  maxDepth?: number;
  cursor?: string;
}

export interface NavigationNode extends PageLabel {
  children?: NavigationNode[];
  /** Given when not all of its children are listed. */
  childCount?: number;
}

export interface NavigationAnswer extends More {
  pages: NavigationNode[];
}

interface Row {
  page: PageEntry;
  /** 1 for the root's children. */
  level: number;
  childCount: number;
}

/** No entry of an answer is shorter than this. */
const LEAST_CHARS = 30;

function rowsBelow({ pages, snapshot }: View, root: PageEntry | undefined): Row[] {
  const depth = !root || root.path === snapshot.home ? 0 : root.depth;
  const rows: Row[] = [];
  const above: Row[] = [];
  for (const page of pages.slice(root ? pages.indexOf(root) + 1 : 0)) {
    if (page.depth <= depth) break;
    const row = { page, level: page.depth - depth, childCount: 0 };
    const parent = above[row.level - 2];
    if (parent) parent.childCount++;
    above[row.level - 1] = row;
    rows.push(row);
  }
  return rows;
}

/** A row whose parent was in an earlier part of the answer stands at the top. */
function nest(rows: readonly Row[], maxChars: number): NavigationNode[] {
  const top: NavigationNode[] = [];
  const above: NavigationNode[] = [];
  for (const { page, level, childCount } of rows) {
    const node: NavigationNode = { ...label(page, maxChars), ...(childCount > 0 && { childCount }) };
    const parent = above[level - 2];
    above[level - 1] = node;
    if (!parent) {
      top.push(node);
      continue;
    }
    parent.children ??= [];
    if (parent.children.push(node) === parent.childCount) delete parent.childCount;
  }
  return top;
}

export function navigation(
  view: View,
  { rootPageId, maxDepth, cursor }: NavigationInput,
  options: Bounds & { maxDepth: number },
): NavigationAnswer | Failure {
  const { maxChars } = options;
  const root =
    rootPageId === undefined || rootPageId === "" ? undefined : findById(view, options, rootPageId);
  if (isFailure(root)) return root;
  const all = rowsBelow(view, root?.page);

  const answerTo = (depth: number, from?: string): NavigationAnswer | Failure => {
    const rows = all.filter(({ level }) => level <= depth);
    const subject = JSON.stringify([root?.page.path, rows.length]);
    const paging = readCursor(subject, from);
    if (isFailure(paging)) return paging;
    const [start = 0] = paging.offsets;
    const part = rows.slice(start, start + maxChars / LEAST_CHARS);
    return fitted(part.length, maxChars, (count) => ({
      pages: nest(part.slice(0, count), maxChars),
      ...(start + count < rows.length && paging.moreAt(start + count)),
    }));
  };

  if (maxDepth !== undefined) return answerTo(Math.min(maxDepth, options.maxDepth), cursor);
  // An overview of everything serves better than the depths of the first branch.
  const deepest = all.reduce((most, { level }) => Math.max(most, level), 1);
  for (let depth = cursor ? 1 : Math.min(deepest, options.maxDepth); depth > 1; depth--) {
    const answer = answerTo(depth);
    if (!isFailure(answer) && !answer.cursor) return answer;
  }
  return answerTo(1, cursor);
}
