import { dereference, type Schema } from "@cfworker/json-schema";
import type { JsonSchema } from "./types";

const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];

/** The validator compares every pair of items, so a list that must be unique has a limit. */
const MAX_UNIQUE_ITEMS = 1000;

function boundUniqueItems(node: Schema): void {
  const isShort = { maxItems: MAX_UNIQUE_ITEMS };
  node.uniqueItems = undefined;
  node.allOf = [...(node.allOf ?? []), isShort, { if: { not: isShort }, else: { uniqueItems: true } }];
}

function compiles(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

/** Spellings from OpenAPI and from the drafts before 6, which the validator would misread. */
function modernise(node: Schema): void {
  if (node.nullable === true && node.type) node.type = [node.type, "null" as const].flat();
  for (const [flag, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (typeof node[flag] === "boolean") node[flag] = node[flag] ? node[bound] : undefined;
  }
}

/**
 * A copy for the validator, without whatever would make it throw or refuse everything.
 * Zod checks its own patterns and formats, of which JSON Schema holds only a likeness.
 */
export function loosen(schema: JsonSchema, checkedByZod: boolean): { root: Schema; nodes: Schema[] } {
  const root: Schema = JSON.parse(JSON.stringify(schema));
  const lookup = dereference(root);
  const nodes = Object.values(lookup).filter((node) => typeof node === "object");
  for (const node of nodes) {
    modernise(node);
    if (node.uniqueItems) boundUniqueItems(node);
    if (node.$ref && lookup[node.__absolute_ref__ ?? ""] === undefined) {
      // What the reference would have allowed is not known, so nothing is unknown.
      node.$ref = node.unevaluatedProperties = undefined;
      if (node.properties) node.additionalProperties = true;
    }
    if (![node.type].flat().every((type) => type && TYPES.includes(type))) node.type = undefined;
    if (!Array.isArray(node.required)) node.required = undefined;
    if (checkedByZod) node.format = undefined;
    if (checkedByZod || !compiles(node.pattern ?? "")) node.pattern = undefined;
    if (!Object.keys(node.patternProperties ?? {}).every(compiles)) {
      node.patternProperties = node.additionalProperties = undefined;
    }
  }
  return { root, nodes };
}
