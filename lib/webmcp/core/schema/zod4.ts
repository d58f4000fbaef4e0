import { type $ZodType, toJSONSchema } from "zod/v4/core";
import { noJsonForm } from "./no-json-form";
import type { JsonSchema } from "./types";

const NO_JSON_FORM = [
  "date",
  "bigint",
  "map",
  "set",
  "symbol",
  "nan",
  "function",
  "promise",
  "file",
  "custom",
];

export function fromZod4(schema: $ZodType): JsonSchema {
  return toJSONSchema(schema, {
    // As input, a field with a default is optional.
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema, path }) {
      const kind = zodSchema._zod.def.type;
      if (NO_JSON_FORM.includes(kind)) throw noJsonForm(kind, path);
      // Every z.int() has these bounds. They tell an agent nothing, and Zod still checks them.
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
}
