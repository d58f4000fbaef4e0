import type { JsonSchema } from "../../core/schema/types";
import { isRecord, recordOf } from "../../core/unknown";

/** What a form's fields held, by name, to fill them in again. */
export type FormValues = Record<string, string | string[] | undefined>;

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const UNCHECKED = ["false", "off", "no", "0", ""];

/** A field's schema and, if it is a union, its alternatives. */
function variantsOf(schema: JsonSchema): JsonSchema[] {
  return [schema, ...[schema.anyOf, schema.oneOf, schema.allOf].flat().filter(isRecord).flatMap(variantsOf)];
}

const typesOf = (schema: JsonSchema): unknown[] => variantsOf(schema).flatMap(({ type }) => type ?? []);

function readText(text: string, schema: JsonSchema): unknown {
  const types = typesOf(schema);
  if (types.includes("string")) return text.replaceAll("\r\n", "\n");
  if (types.includes("boolean")) return !UNCHECKED.includes(text.trim().toLowerCase());
  const isNumeric = types.includes("number") || types.includes("integer");
  return isNumeric && NUMBER.test(text.trim()) ? Number(text) : text;
}

function readField(data: FormData, name: string, schema: JsonSchema, isRequired: boolean): unknown {
  const types = typesOf(schema);
  const texts = data
    .getAll(name)
    .filter((value): value is string => typeof value === "string" && value.trim() !== "");
  if (types.includes("object")) {
    const isFilled = [...data].some(([key, value]) => key.startsWith(`${name}.`) && value !== "");
    return isFilled || isRequired ? readForm(data, schema, `${name}.`) : undefined;
  }
  if (types.includes("array")) {
    const items =
      variantsOf(schema)
        .map((variant) => variant.items)
        .find(isRecord) ?? {};
    // No box ticked is an answer, which a default must not overrule.
    return texts.length > 0 || isRequired || "default" in schema
      ? texts.map((text) => readText(text, items))
      : undefined;
  }
  // The last value counts: a hidden "false" often stands before a checkbox of the same name.
  const text = texts.at(-1);
  if (text !== undefined) return readText(text, schema);
  if (types.includes("boolean")) return false;
  return isRequired && types.includes("null") ? null : undefined;
}

/**
 * Reads the fields that a schema lists into the input that an agent would have sent.
 * An empty field is left out, an unticked checkbox is false, and `address.city` is nested.
 */
export function readForm(data: FormData, schema: JsonSchema, prefix = ""): Record<string, unknown> {
  const input: Record<string, unknown> = {};
  for (const { properties, required } of variantsOf(schema)) {
    for (const [key, field] of Object.entries(recordOf(properties))) {
      const value = readField(data, prefix + key, recordOf(field), [required].flat().includes(key));
      if (value !== undefined) input[key] = value;
    }
  }
  return input;
}

/** The text of the fields that a schema lists, as it was typed. */
export function valuesOf(data: FormData, schema: JsonSchema): FormValues {
  const fields: Record<string, JsonSchema> = Object.assign(
    {},
    ...variantsOf(schema).map(({ properties }) => properties),
  );
  const values: FormValues = {};
  for (const name of new Set(data.keys())) {
    const [key = ""] = name.split(".");
    if (!Object.hasOwn(fields, key)) continue;
    const texts = data.getAll(name).filter((value) => typeof value === "string");
    values[name] = typesOf(fields[key] ?? {}).includes("array") ? texts : texts.at(-1);
  }
  return values;
}
