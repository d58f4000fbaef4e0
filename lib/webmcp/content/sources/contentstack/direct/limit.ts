import { ContentstackError } from "../failure";

/** Every tab that calls a tool downloads and indexes them all. */
const MAX_ENTRIES = 2000;

export function checkDirectCount(count: number): void {
  if (count <= MAX_ENTRIES) return;
  throw new ContentstackError(
    "settings",
    `The listed types have ${count} entries, and direct mode may have ${MAX_ENTRIES}. Set content.mode to "proxy".`,
  );
}
