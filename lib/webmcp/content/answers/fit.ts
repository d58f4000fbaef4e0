import { type Failure, toolError } from "../../core/failure";
import type { Site } from "../../core/site";
import type { PageEntry } from "../page";

/** What an answer needs to know of its site. */
export type Bounds = Pick<Site, "maxChars" | "url">;

export function sizeOf(answer: unknown): number {
  return JSON.stringify(answer).length;
}

/** The largest count, up to `most`, whose answer fits. */
export function mostThatFit(most: number, maxChars: number, answerWith: (count: number) => unknown): number {
  // Each thing counted takes a character at least.
  let high = Math.min(most, maxChars);
  if (sizeOf(answerWith(high)) <= maxChars) return high;
  let low = 0;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (sizeOf(answerWith(middle)) <= maxChars) low = middle;
    else high = middle;
  }
  return low;
}

/** The answer with as many of `most` things as fit. */
export function fitted<Answer>(
  most: number,
  maxChars: number,
  answerWith: (count: number) => Answer,
): Answer | Failure {
  const count = mostThatFit(most, maxChars, answerWith);
  const answer = answerWith(count);
  if ((count > 0 || most === 0) && sizeOf(answer) <= maxChars) return answer;
  return toolError("No part of this answer fits in the site's maxChars setting.", { code: "too_large" });
}

/** Cuts between characters, never inside one. */
export function cut(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${cut(text, length - 1)}…`;
}

/** How every answer names a page. */
export function label({ pageId, path, title }: PageEntry, maxChars: number): PageLabel {
  return { pageId, path, title: clip(title, Math.min(200, maxChars / 12)) };
}

export type PageLabel = Pick<PageEntry, "pageId" | "path" | "title">;
