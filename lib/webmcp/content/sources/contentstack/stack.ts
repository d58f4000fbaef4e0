import type { ContentstackSettings } from "../../../core/settings/contentstack";
import type { Site } from "../../../core/site";

export type { Stack } from "../../../core/settings/contentstack";

export type StackSite = Site & { content: ContentstackSettings };

export function usesContentstack(site: Site): site is StackSite {
  return site.content.source === "contentstack";
}

export interface Field {
  uid: string;
  data_type: string;
  display_name?: string;
  /** On a group or a global field. */
  schema?: Field[];
  blocks?: { uid: string; schema?: Field[] }[];
  enum?: unknown;
  extension_uid?: string;
  field_metadata?: {
    allow_rich_text?: boolean;
    allow_json_rte?: boolean;
    markdown?: boolean;
    multiline?: boolean;
  };
}

export interface ContentType {
  uid: string;
  title?: string;
  schema: Field[];
}

export type Entry = Record<string, unknown> & { uid: string };

/** The SDK puts a uid into the path as it is, so nothing else may be taken for one. */
export function isUid(value: unknown): value is string {
  return typeof value === "string" && /^[\w-]{1,200}$/.test(value);
}
