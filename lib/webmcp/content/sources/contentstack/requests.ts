import { isRecord } from "../../../core/unknown";
import type { Api } from "./api";
import { ContentstackError } from "./failure";
import { type ContentType, type Entry, isUid, type Stack } from "./stack";

export const PAGE_SIZE = 100;

const isEntry = (value: unknown): value is Entry => isRecord(value) && isUid(value.uid);
const isType = (value: unknown): value is ContentType => isEntry(value) && Array.isArray(value.schema);

function malformed(path: string): ContentstackError {
  return new ContentstackError("malformed", `GET ${path} answered with JSON of another shape.`);
}

function localeOf({ locale, fallback }: Stack): Record<string, unknown> {
  return locale ? { locale, ...(fallback && { include_fallback: true }) } : {};
}

/** Every content type of the stack, with the fields of its global fields. */
export async function getTypes(api: Api): Promise<ContentType[]> {
  const params = { include_global_field_schema: true, include_count: true, asc: "uid", limit: PAGE_SIZE };
  const types: ContentType[] = [];
  for (;;) {
    const reply = await api.get("/content_types", { ...params, skip: types.length });
    const page = reply?.content_types;
    if (!Array.isArray(page) || !page.every(isType)) throw malformed("/content_types");
    types.push(...page);
    if (page.length === 0 || !(types.length < Number(reply?.count))) return types;
  }
}

/** One page of a type's entries, and how many match in all. */
export async function getEntries(
  api: Api,
  stack: Stack,
  type: string,
  params: Record<string, unknown>,
): Promise<{ entries: Entry[]; count: number }> {
  const path = `/content_types/${type}/entries`;
  const reply = await api.get(path, { ...localeOf(stack), include_count: true, ...params });
  if (!reply) {
    const causes = "check CONTENTSTACK_ENVIRONMENT, content.locale and the query";
    throw new ContentstackError("settings", `GET ${path} was refused: ${causes}.`);
  }
  const { entries, count } = reply;
  // An empty list may come without its count.
  if (Array.isArray(entries) && entries.length === 0) return { entries, count: Number(count) || 0 };
  if (!Array.isArray(entries) || !entries.every(isEntry) || typeof count !== "number") throw malformed(path);
  return { entries, count };
}

/** An entry, or undefined if it is not published. */
export async function getEntry(
  api: Api,
  stack: Stack,
  type: string,
  uid: string,
): Promise<Entry | undefined> {
  if (!isUid(uid)) return undefined;
  const path = `/content_types/${type}/entries/${uid}`;
  const reply = await api.get(path, localeOf(stack));
  if (!reply) return undefined;
  if (!isEntry(reply.entry) || reply.entry.uid !== uid) throw malformed(path);
  return reply.entry;
}
