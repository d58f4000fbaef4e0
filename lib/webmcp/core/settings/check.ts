import { z } from "zod";
import { suggest } from "../nearest";

export function settingsError(problems: readonly string[]): Error {
  return new Error(`webmcp.config.ts is not valid:\n${problems.map((line) => `  - ${line}`).join("\n")}`);
}

/** The keys that a schema accepts at a path, to suggest one in place of a typo. */
function keysAt(schema: z.core.$ZodType | undefined, path: readonly PropertyKey[]): string[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => keysAt(option, path));
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, path.slice(1));
  if (schema instanceof z.ZodArray) return keysAt(schema.element, path.slice(1));
  if (schema instanceof z.ZodObject) {
    return path.length > 0 ? keysAt(schema.shape[String(path[0])], path.slice(1)) : Object.keys(schema.shape);
  }
  if (schema instanceof z.ZodPipe) return [...keysAt(schema.in, path), ...keysAt(schema.out, path)];
  const wraps =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return wraps ? keysAt(schema.unwrap(), path) : [];
}

/** Parses a part of the settings, or throws an error that names each wrong key. */
export function checkSettings<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  place: readonly string[] = [],
): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw settingsError(
    result.error.issues.flatMap((issue) => {
      const at = (...more: string[]): string => z.core.toDotPath([...place, ...issue.path, ...more]);
      if (issue.code === "unrecognized_keys") {
        return issue.keys.map(
          (key) => `${at(key)} is not a setting.${suggest(key, keysAt(schema, issue.path))}`,
        );
      }
      return `${at()}: ${issue.code === "invalid_key" ? issue.issues[0]?.message : issue.message}`;
    }),
  );
}
