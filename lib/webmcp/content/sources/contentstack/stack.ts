import type { ContentstackSettings } from "../../../core/settings/contentstack";
import type { Site } from "../../../core/site";

export interface Credentials {
  apiKey: string;
  deliveryToken: string;
  environment: string;
  /** Stands in for the region's address. */
  endpoint?: string;
}

/** All that it takes to read a site's entries. It is plain data, which direct mode hands to the browser. */
export interface Stack extends ContentstackSettings {
  credentials: Credentials;
}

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
  field_metadata?: { allow_rich_text?: boolean; allow_json_rte?: boolean; markdown?: boolean; multiline?: boolean };
}

export interface ContentType {
  uid: string;
  title?: string;
  schema: Field[];
}

export type Entry = Record<string, unknown> & { uid: string };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The SDK puts a uid into the path as it is, so nothing else may be taken for one. */
export function isUid(value: unknown): value is string {
  return typeof value === "string" && /^[\w-]{1,200}$/.test(value);
}
