import { type Failure, isFailure } from "../../core/failure";
import { titleFromName } from "../page";
import type { View } from "../visibility";
import { type More, readCursor } from "./cursor";
import { type Bounds, fitted } from "./fit";

export interface ContentTypesAnswer extends More {
  types: { type: string; title: string; count: number }[];
}

export function contentTypes(
  { pages, snapshot }: View,
  { cursor }: { cursor?: string },
  { maxChars }: Bounds,
): ContentTypesAnswer | Failure {
  const counts = new Map<string, number>();
  for (const { type } of pages) counts.set(type, (counts.get(type) ?? 0) + 1);
  const subject = `${counts.size} types`;
  const paging = readCursor(subject, cursor);
  if (isFailure(paging)) return paging;

  const [start = 0] = paging.offsets;
  const titles = new Map(snapshot.typeTitles);
  const types = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(start)
    .map(([type, count]) => ({ type, title: titles.get(type) ?? titleFromName(type), count }));
  return fitted(types.length, maxChars, (count) => ({
    types: types.slice(0, count),
    ...(count < types.length && paging.moreAt(start + count)),
  }));
}
