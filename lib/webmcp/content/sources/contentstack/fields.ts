import { suggest } from "../../../core/nearest";
import type { ContentstackSettings } from "../../../core/settings/contentstack";
import { isRecord } from "../../../core/unknown";
import { pathIn } from "../../page";
import { ContentstackError } from "./failure";
import type { ContentType, Field } from "./stack";

type Role = keyof ContentstackSettings["fields"];
type Naming = Pick<ContentstackSettings, "fields">;

export const RESTRICTING = ["groups", "publishDate", "expiryDate", "hidden"] as const;

const DEFAULTS: Record<Role, string[]> = {
  groups: ["groups"],
  publishDate: ["publish_date"],
  expiryDate: ["expiry_date"],
  hidden: ["hidden"],
  title: ["title"],
  description: ["seo.meta_description", "seo.description", "meta_description", "summary", "description"],
  date: ["date"],
  order: ["order"],
};

/** The fields that may play a role, the best first. */
export function pathsOf(role: Role, { fields }: Naming): string[] {
  const named = fields[role];
  return named ? [named] : DEFAULTS[role];
}

/** The value at a dotted path. Where the path runs into something that is no group, that thing in a box. */
export function valueAt(record: unknown, path: string): unknown {
  let value = record;
  for (const key of path.split(".")) {
    if (value === undefined || value === null) return undefined;
    if (!isRecord(value)) return { unexpected: value };
    value = value[key];
  }
  return value;
}

/** An entry whose URL is on another site is no page of this one. */
export function pathOf(url: unknown): string | undefined {
  if (typeof url !== "string" || /^\s*($|[#?]|\/\/|[a-z][\w+.-]*:)/i.test(url)) return undefined;
  return pathIn(url.trim());
}

/** Where the site puts an entry's path. `mount` is the site's prefix and its `basePath`. */
export function mountedPath(mount: string, path: string): string {
  return mount === "/" ? path : mount + path.replace(/^\/$/, "");
}

/** The dotted path of each field of a schema, those in groups and global fields too. */
export function fieldPaths(schema: Field[]): string[] {
  return schema.flatMap(({ uid, schema = [] }) => [
    uid,
    ...fieldPaths(schema).map((path) => `${uid}.${path}`),
  ]);
}

/** The types that the settings list. A misspelt field stops here, as it would otherwise publish what it guards. */
export function listedTypes(
  all: ContentType[],
  { contentTypes, fields }: ContentstackSettings,
): ContentType[] {
  const refuse = (problem: string, name: string, known: string[]): never => {
    throw new ContentstackError("settings", `${problem}${suggest(name, known)} Correct webmcp.config.ts.`);
  };
  const uids = all.map(({ uid }) => uid);
  const types = contentTypes.map(
    (name) =>
      all.find(({ uid }) => uid === name) ??
      refuse(`content.contentTypes names "${name}", which the stack does not have.`, name, uids),
  );
  const paths = types.flatMap(({ schema }) => fieldPaths(schema));
  for (const [role, path] of Object.entries(fields)) {
    if (!path || paths.includes(path)) continue;
    refuse(`content.fields.${role} names "${path}", which no listed content type has.`, path, paths);
  }
  return types;
}
