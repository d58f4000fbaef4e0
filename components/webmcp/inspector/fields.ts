import type { JsonSchema } from "@/lib/webmcp/core/schema/types";
import { messageOf, recordOf } from "@/lib/webmcp/core/unknown";

export interface Field {
  name: string;
  /** How its text becomes a value. "loose" is a string or another plain value; a choice holds JSON. */
  kind: "text" | "number" | "choice" | "loose" | "json";
  choices: unknown[];
  isRequired: boolean;
  /** Its type, for people. */
  type: string;
  description?: string;
  placeholder?: string;
}

const NESTED = ["object", "array", undefined];

function toField(name: string, schema: JsonSchema, isRequired: boolean): Field {
  const members: JsonSchema[] = [schema.anyOf ?? schema.oneOf ?? schema].flat().map(recordOf);
  const types = members.flatMap(({ type }) => type).map((type) => (type ? String(type) : undefined));
  const choices = members.map(
    (member) =>
      member.enum ?? ("const" in member ? [member.const] : member.type === "boolean" && [true, false]),
  );
  let kind: Field["kind"] = types.includes("string") ? "loose" : "json";
  if (choices.every(Array.isArray)) kind = "choice";
  else if (types.some((type) => NESTED.includes(type))) kind = "json";
  else if (types.every((type) => type === "string" || type === "null")) kind = "text";
  else if (types.every((type) => type === "number" || type === "integer" || type === "null")) kind = "number";
  return {
    name,
    kind,
    choices: kind === "choice" ? choices.flat() : [],
    isRequired,
    type: [...new Set(types.map((type) => type ?? "JSON"))].join(" or "),
    description: typeof schema.description === "string" ? schema.description : undefined,
    placeholder: typeof schema.default === "string" ? schema.default : JSON.stringify(schema.default),
  };
}

/** A field for each property, or undefined for a schema that no flat form can show, such as a union. */
export function fieldsOf(schema: JsonSchema): Field[] | undefined {
  if (!schema.properties || ["anyOf", "oneOf", "allOf", "$ref"].some((key) => key in schema))
    return undefined;
  const required = [schema.required].flat();
  return Object.entries(schema.properties).map(([name, property]) =>
    toField(name, recordOf(property), required.includes(name)),
  );
}

export function parseJson(text: string, place: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${place} is not valid JSON: ${messageOf(cause)}`);
  }
}

function readField({ name, kind }: Field, text: string): unknown {
  if (kind === "text") return text;
  if (kind === "number") return Number(text);
  if (kind !== "loose") return parseJson(text, name);
  return /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?)$/.test(text) ? JSON.parse(text) : text;
}

/** The input that a form holds. An empty field is left out. Throws, naming the field, on broken JSON. */
export function readInput(fields: Field[], texts: ReadonlyMap<string, string>): Record<string, unknown> {
  return Object.fromEntries(
    fields.flatMap((field) => {
      const text = texts.get(field.name);
      return text ? [[field.name, readField(field, text)]] : [];
    }),
  );
}
