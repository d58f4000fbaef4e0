import type { ReactNode } from "react";
import { messageOf } from "@/lib/webmcp/core/unknown";

/** A browser tool may return anything, and the inspector must not take the page down with it. */
export function toJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent) ?? "null";
  } catch (error) {
    return `No JSON form: ${messageOf(error)}`;
  }
}

export function JsonBlock({ label, value }: { label: string; value: unknown }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <figure aria-label={label} tabIndex={0}>
      <pre>{toJson(value, 2)}</pre>
    </figure>
  );
}
