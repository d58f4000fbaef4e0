import { childOf, isRecord, recordOf } from "../unknown";
import type { JsonSchema } from "./types";

const NAMED = ["properties", "patternProperties", "$defs", "definitions", "dependentSchemas"];
const NESTED = ["properties", "patternProperties", "additionalProperties", "items", "prefixItems"];
const UNIONS = ["anyOf", "oneOf"];
/** Subschemas that describe the same value as their parent, each in part. */
const PARTS = ["allOf", "then", "else", "dependentSchemas"];

function target(root: JsonSchema, ref: unknown): unknown {
  if (typeof ref !== "string" || !ref.startsWith("#")) return undefined;
  const keys = ref.split("/").slice(1);
  return keys.reduce<unknown>(
    (at, key) => childOf(at, key.replaceAll("~1", "/").replaceAll("~0", "~")),
    root,
  );
}

/** The schemas that apply to the same value as `node`. */
export function partsOf(node: JsonSchema, root: JsonSchema): JsonSchema[] {
  const parts = [...UNIONS, ...PARTS].flatMap((key) =>
    NAMED.includes(key) ? Object.values(recordOf(node[key])) : node[key],
  );
  return [...parts, target(root, node.$ref)].filter(isRecord);
}

function listsProperties(node: JsonSchema, root: JsonSchema, seen = new Set<JsonSchema>()): boolean {
  if (seen.has(node)) return false;
  seen.add(node);
  return "properties" in node || partsOf(node, root).some((part) => listsProperties(part, root, seen));
}

/** `whole`: the node alone says which properties its value may have. */
function close(node: unknown, root: JsonSchema, whole: boolean): unknown {
  if (Array.isArray(node)) return node.map((item) => close(item, root, whole));
  if (!isRecord(node)) return node;
  const isUnion =
    UNIONS.some((key) => key in node) && !["properties", "$ref", ...PARTS].some((key) => key in node);
  const closed = { ...node };

  for (const key of new Set([...NAMED, ...NESTED, ...UNIONS, ...PARTS])) {
    if (!(key in node)) continue;
    const isWhole = NESTED.includes(key) || (whole && isUnion && UNIONS.includes(key));
    const each = ([name, child]: [string, unknown]): unknown[] => [name, close(child, root, isWhole)];
    closed[key] = NAMED.includes(key)
      ? Object.fromEntries(Object.entries(recordOf(node[key])).map(each))
      : close(node[key], root, isWhole);
  }

  const decided = "additionalProperties" in node || "unevaluatedProperties" in node;
  if (whole && !isUnion && !decided && listsProperties(node, root)) {
    closed[partsOf(node, root).length > 0 ? "unevaluatedProperties" : "additionalProperties"] = false;
  }
  return closed;
}

/** Makes each object that lists its properties refuse all others, unless it says that it allows them. */
export function closeSchema(schema: JsonSchema): JsonSchema {
  return recordOf(close(schema, schema, true));
}
