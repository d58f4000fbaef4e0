import { isRecord } from "../../../core/unknown";
import type { SourcePage } from "../../page";
import type { FrontMatter } from "./front-matter";
import { restrictionsOf } from "./restrictions";
import { dateOf, type Field, fieldsOf, listOf, refuse, textOf } from "./values";

/** What a file's front matter says of its page. */
export interface Details extends Partial<Omit<SourcePage, "path" | "origin" | "markdown">> {
  slug?: string;
  /** Other paths that links may use for it. */
  aliases: readonly string[];
}

function orderOf(field: Field): number | undefined {
  const text = textOf(field);
  if (Number.isFinite(Number(text))) return text ? Number(text) : undefined;
  return refuse(field, `must be a number, not "${text}".`);
}

function idOf(field: Field): string | number | undefined {
  const text = textOf(field);
  if (text.length > 200) refuse(field, "is longer than 200 characters. Shorten it.");
  return /^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text || undefined;
}

function slugOf(field: Field): string | undefined {
  const text = textOf(field);
  if (/[?#\\]|:\/\/|(^|\/)\.\.?(\/|$)/.test(text))
    refuse(field, 'must be a name or a path, such as "/guides/tea".');
  return text || undefined;
}

/** MkDocs also allows `date: { created, updated }`. */
function firstDateOf(field: Field): number | undefined {
  return dateOf(
    isRecord(field.value) && "created" in field.value ? { ...field, value: field.value.created } : field,
  );
}

export function detailsOf({ data, head }: FrontMatter): Details {
  const fields = fieldsOf(data, head);
  const sidebar = isRecord(data.sidebar)
    ? fieldsOf(data.sidebar, head).filter(({ name }) => name === "order")
    : [];
  const get = <Value>(read: (field: Field) => Value, ...names: string[]): Value | undefined => {
    const field = names.flatMap((name) => [...fields, ...sidebar].filter((each) => each.name === name))[0];
    return field && read(field);
  };
  return {
    title: get(textOf, "title") || undefined,
    description: get(textOf, "description", "summary"),
    id: get(idOf, "id"),
    slug: get(slugOf, "slug"),
    type: get(textOf, "type") || undefined,
    date: get(firstDateOf, "date", "publishdate", "pubdate"),
    order: get(orderOf, "order", "weight", "sidebarposition"),
    aliases: get(listOf, "aliases") ?? [],
    restrictions: restrictionsOf(fields),
  };
}

/** A text of the front matter, at its top or under Hugo's `params`. */
export function paramOf(data: FrontMatter["data"], name: string): string {
  const value = data[name] ?? (isRecord(data.params) ? data.params[name] : "");
  return typeof value === "string" ? value : "";
}
