import { parseDate } from "./dates";
import { FileFault } from "./fault";

/** One key of the front matter. */
export interface Field {
  /** As it was typed. */
  key: string;
  /** In lower case, without spaces, hyphens and underscores. */
  name: string;
  value: unknown;
  /** The front matter's text, to find the key's line in. */
  head: string;
}

export function fieldsOf(data: Record<string, unknown>, head: string): Field[] {
  return Object.entries(data).map(([key, value]) => {
    return { key, name: key.toLowerCase().replace(/[-_\s]/g, ""), value, head };
  });
}

export function refuse({ key, head }: Field, problem: string): never {
  const line = head.split("\n").findIndex((text) => text.replace(/^[\s"'[]+/, "").startsWith(key));
  throw new FileFault(Math.max(line, 0) + 1, `"${key}" ${problem}`);
}

/** A single value as text; "" for an empty one. */
export function textOf(field: Field): string {
  const { value } = field;
  if (value instanceof Date) return value.toISOString();
  if (typeof value === "object" && value !== null) refuse(field, "must be a single value. Put it in quotes.");
  const text = String(value ?? "")
    .replace(/\s+/g, " ")
    .trim();
  return text === "null" || text === "~" ? "" : text;
}

export function flagOf(field: Field): boolean {
  const text = textOf(field);
  if (/^(true|yes|y|on|1)$/i.test(text)) return true;
  if (/^(false|no|n|off|0)$/i.test(text)) return false;
  return refuse(field, `must be true or false, not "${text}".`);
}

export function dateOf(field: Field): number | undefined {
  const text = textOf(field);
  if (!text) return undefined;
  return (
    parseDate(text) ??
    refuse(
      field,
      `is "${text}", which is not a clear date. Write it as 2027-03-01 or 2027-03-01T09:00+01:00.`,
    )
  );
}

export function listOf(field: Field): string[] {
  const { value } = field;
  const items = Array.isArray(value) ? value : textOf(field).split(/[,;]/);
  return items.map((item) => textOf({ ...field, value: item })).filter(Boolean);
}
