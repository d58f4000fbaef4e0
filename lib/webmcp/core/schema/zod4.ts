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
    override({ zodSchema, path }) {
      const kind = zodSchema._zod.def.type;
      if (NO_JSON_FORM.includes(kind)) throw noJsonForm(kind, path);
    },
  });
}
