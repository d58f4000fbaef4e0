import type { ContentstackSettings } from "../../../core/settings/contentstack";
import { messageOf } from "../../../core/unknown";
import type { Restriction } from "../../page";
import { pathOf, pathsOf, RESTRICTING, valueAt } from "./fields";
import { fieldsToMarkdown } from "./markdown/fields";
import { dateIn, IN_DOUBT, restrictionOf } from "./restriction";
import type { ContentType, Entry } from "./stack";

/** An entry, reduced to what a site needs. It holds nothing of any other entry, only marks where they go. */
export interface Document {
  uid: string;
  type: string;
  typeTitle?: string;
  /** Its URL field. An entry without one is no page, and shows only where a page refers to it. */
  path?: string;
  title: string;
  description?: string;
  markdown: string;
  date?: number;
  order?: number;
  updatedAt?: number;
  restriction?: Restriction;
  /** Why it is left out. Its restriction still holds for the pages below it. */
  fault?: string;
}

export function toDocument(entry: Entry, type: ContentType, settings: ContentstackSettings): Document {
  const textAt = (path: string): string => {
    const value = valueAt(entry, path);
    return typeof value === "string" ? value.replace(/\s+/g, " ").trim() : "";
  };
  // Rich text is no description, and stays in the body.
  const isPlain = (path: string): boolean => {
    const { allow_rich_text, markdown } = type.schema.find(({ uid }) => uid === path)?.field_metadata ?? {};
    return !allow_rich_text && !markdown && !/<\/\w+>/.test(textAt(path));
  };
  const [title = "", date = "", order = ""] = (["title", "date", "order"] as const).flatMap((role) =>
    pathsOf(role, settings),
  );
  const description = pathsOf("description", settings).find((path) => textAt(path) && isPlain(path)) ?? "";
  const rank = valueAt(entry, order);
  const document: Document = {
    uid: entry.uid,
    type: type.uid,
    typeTitle: type.title,
    path: pathOf(entry.url),
    title: textAt(title) || textAt("title") || entry.uid,
    description: textAt(description),
    markdown: "",
    date: dateIn(valueAt(entry, date)),
    order: typeof rank === "number" ? rank : undefined,
    updatedAt: dateIn(entry.updated_at),
    ...restrictionOf(entry, settings),
  };
  if (document.path && /^.{1000}|\/\.\.?(\/|$)|[\\\p{Cc}\p{Cs}]/u.test(document.path)) {
    return { ...document, path: undefined, restriction: IN_DOUBT, fault: "its URL is not a usable path" };
  }

  const restricting = RESTRICTING.flatMap((role) => pathsOf(role, settings));
  const shownElsewhere = ["title", "url", "seo", title, date, order, ...restricting];
  // A description is clipped in answers, so a long one stays in the body too.
  if (textAt(description).length <= 300) shownElsewhere.push(description);
  try {
    return { ...document, markdown: fieldsToMarkdown(entry, type.schema, shownElsewhere, settings) };
  } catch (cause) {
    return { ...document, fault: `its text cannot be read (${messageOf(cause)})` };
  }
}
