import type { ZodTypeAny } from "zod/v3";
import { ignoreOverride, zodToJsonSchema } from "zod-to-json-schema";
import { recordOf } from "../unknown";
import { noJsonForm } from "./no-json-form";
import type { JsonSchema } from "./types";

const NO_JSON_FORM = /^Zod(Date|BigInt|Map|Set|Symbol|NaN|Function|Promise)$/;

export function fromZod3(schema: ZodTypeAny): JsonSchema {
  return zodToJsonSchema(schema, {
    pipeStrategy: "input",
    override(definition, { currentPath }) {
      const kind = NO_JSON_FORM.exec(String(recordOf(definition).typeName))?.[1];
      if (kind) throw noJsonForm(kind.toLowerCase(), currentPath);
      return ignoreOverride;
    },
  });
}
