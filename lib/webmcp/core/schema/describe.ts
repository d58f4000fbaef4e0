import type { ZodTypeAny } from "zod/v3";
import type { $ZodType } from "zod/v4/core";
import { closeSchema, partsOf } from "./close";
import { type InputSource, type JsonSchema, NO_INPUT } from "./types";

const isZod4 = (input: object): input is $ZodType => "_zod" in input;
const isZod3 = (input: object): input is ZodTypeAny => "_def" in input;

/** The converters load on demand, so that a page pays only for the kind of schema that it uses. */
async function convert({ input, inputSchema }: InputSource): Promise<JsonSchema> {
  if (inputSchema && (isZod4(inputSchema) || isZod3(inputSchema)))
    throw new Error("a Zod schema goes under input.");
  if (!input) return inputSchema ?? NO_INPUT;
  if (inputSchema) throw new Error("it has both input and inputSchema. Keep one.");
  if (isZod4(input)) return (await import("./zod4")).fromZod4(input);
  if (isZod3(input)) return (await import("./zod3")).fromZod3(input);
  throw new Error("its input is not a Zod schema. Plain JSON Schema goes under inputSchema.");
}

function takesObjects(node: JsonSchema, root: JsonSchema): boolean {
  if (node.type) return node.type === "object";
  return partsOf(node, root).every((part) => part === root || takesObjects(part, root));
}

/** The JSON Schema that is advertised and enforced. Throws, with the reason, for input that has none. */
export async function describeInput(source: InputSource): Promise<JsonSchema> {
  const { $schema: _dialect, ...schema } = await convert(source);
  if (!takesObjects(schema, schema)) {
    throw new Error("its input must be an object, or a union of objects. Give the value a field name.");
  }
  const saysNothing = Object.keys(schema).every((key) => ["type", "title", "description"].includes(key));
  return closeSchema({ type: "object", ...(saysNothing && NO_INPUT), ...schema });
}
