import type { ContentstackSettings } from "../../../../core/settings/contentstack";
import { isRecord } from "../../../../core/unknown";
import { cleanMarkdown } from "../../markdown/clean/clean";
import { destination } from "../../markdown/clean/elements";
import { pathsOf, RESTRICTING } from "../fields";
import { restrictionOf } from "../restriction";
import { type Field, isUid } from "../stack";
import { escapeText, mark, paragraphs, RESERVED, safeHref } from "./marks";
import { htmlToMarkdown, jsonToMarkdown } from "./rich-text";

type Settings = Pick<ContentstackSettings, "fields" | "omit">;

/** By its uid, a short text is a heading, prose, or else a fact that needs its label. */
const HEADING = /(^|_)(title|heading|headline|question)(_h\d)?$/;
const PROSE =
  /text|copy|body|content|description|summary|intro|quote|answer|caption|subtitle|subhead|tagline/;

const line = (value: unknown): string =>
  typeof value === "string" ? escapeText(value.replace(/\s+/g, " ").trim()) : "";

function link(label: string, href: unknown): string {
  const address = safeHref(href);
  return address ? `[${label || line(address)}](${destination(address)})` : label;
}

function file({ url, title, description, filename, content_type }: Record<string, unknown>): string {
  const label = line(description) || line(title) || line(filename);
  return `${String(content_type).startsWith("image/") && safeHref(url) ? "!" : ""}${link(label, url)}`;
}

function text({ uid, field_metadata: kind = {}, enum: choices }: Field, value: string): string | undefined {
  if (kind.allow_rich_text) return htmlToMarkdown(value);
  if (kind.markdown) {
    const none = (): string => "";
    const options = { mdx: false, firstLine: 1, include: none, param: none, link: safeHref };
    return cleanMarkdown(value.replace(RESERVED, "").replace(/\r\n?/g, "\n"), options);
  }
  if (choices) return undefined;
  if (HEADING.test(uid)) return line(value) && `## ${line(value)}`;
  return kind.multiline || PROSE.test(uid) ? paragraphs(value) : undefined;
}

/** A value that stands by itself, or undefined for one that needs its field's name beside it. */
function block(field: Field, value: unknown, skipped: string[], settings: Settings): string | undefined {
  if (typeof value === "string" && field.data_type === "text") return text(field, value);
  // References are bare uids in a stack that predates references to several types.
  if (field.data_type === "reference") {
    const uid = isRecord(value) ? value.uid : value;
    return isUid(uid) ? mark("block", uid) : "";
  }
  if (!isRecord(value)) return /^(number|isodate)$/.test(field.data_type) ? undefined : "";
  if (field.field_metadata?.allow_json_rte) return jsonToMarkdown(value);
  if (field.data_type === "file") return file(value);
  if (field.data_type === "link") return link(line(value.title), value.href);
  const chosen = field.blocks?.find(({ uid }) => uid in value && !settings.omit.includes(uid));
  const [part, schema = []] = chosen ? [value[chosen.uid], chosen.schema] : [value, field.schema];
  // A page is the same for all who may read it, so a part with a restriction of its own is left out.
  if (!isRecord(part) || restrictionOf(part, settings).restriction) return "";
  const inside = skipped.flatMap((path) =>
    path.startsWith(`${field.uid}.`) ? path.slice(field.uid.length + 1) : [],
  );
  return fieldsToMarkdown(
    part,
    schema,
    [...inside, ...RESTRICTING.flatMap((role) => pathsOf(role, settings))],
    settings,
  );
}

/** The fields of an entry, a group or a block, in the order of its schema, but for the paths in `skipped`. */
export function fieldsToMarkdown(
  record: Record<string, unknown>,
  schema: Field[],
  skipped: string[],
  settings: Settings,
): string {
  const parts = schema.flatMap((field) => {
    const isApp = field.extension_uid && field.data_type !== "reference";
    if (isApp || skipped.includes(field.uid) || settings.omit.includes(field.uid)) return [];
    const values = [record[field.uid]].flat().filter((value) => value !== undefined && value !== null);
    const blocks = values.map((value) => block(field, value, skipped, settings));
    const facts = values
      .filter((_, at) => blocks[at] === undefined)
      .map((value) => line(String(value).replace(/^(\d{4}-\d\d-\d\d)T00:00:00(\.0+)?Z$/, "$1")))
      .filter(Boolean);
    const label = line(field.display_name) || line(field.uid);
    return [...blocks, facts.length > 0 && `**${label}:** ${facts.join(", ")}`];
  });
  return parts.filter(Boolean).join("\n\n");
}
