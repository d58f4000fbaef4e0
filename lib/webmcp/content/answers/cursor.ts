import { type Failure, toolError } from "../../core/failure";
import { shortHash } from "../hash";

/** The end of an answer that was cut. */
export interface More {
  cursor?: string;
  more?: string;
}

export interface Paging {
  /** Where this part starts; none for the first. */
  offsets: number[];
  /** Says where the next part starts. */
  moreAt(...offsets: number[]): More;
}

/** `subject` is what is being paged through: a cursor works for nothing else. It grants no access. */
export function readCursor(subject: string, cursor: string | undefined): Paging | Failure {
  const hash = shortHash(subject);
  const moreAt = (...offsets: number[]): More => ({
    cursor: [...offsets, hash].join("."),
    more: "Repeat the call with this cursor for the rest.",
  });
  if (!cursor) return { offsets: [], moreAt };
  const [, offsets, given] = /^(\d{1,9}(?:\.\d{1,9})?)\.(\w+)$/.exec(cursor) ?? [];
  if (offsets && given === hash) return { offsets: offsets.split(".").map(Number), moreAt };
  return toolError(
    "This cursor belongs to other input, or the content has changed. Repeat the call without it.",
    { code: "invalid_cursor" },
  );
}
