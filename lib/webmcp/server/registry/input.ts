import { describeInput } from "../../core/schema/describe";
import type { JsonSchema } from "../../core/schema/types";
import { compileInput, type Parse } from "../../core/schema/validate";
import type { OwnSettings, ToolDefinition } from "../../core/tool";

export interface Input {
  schema: JsonSchema;
  parse: Parse;
}

const compiled = new WeakMap<ToolDefinition, Map<string, Promise<Input>>>();

async function compile({ input, inputSchema }: ToolDefinition, settings: OwnSettings): Promise<Input> {
  const zod = typeof input === "function" ? input(settings) : input;
  const schema = await describeInput({ input: zod, inputSchema });
  return { schema, parse: compileInput(schema, zod) };
}

/** A tool's schema and parser, made once for each set of settings that shapes them. */
export function inputOf(tool: ToolDefinition, settings: OwnSettings): Promise<Input> {
  const variants = compiled.get(tool) ?? new Map<string, Promise<Input>>();
  const key = typeof tool.input === "function" ? JSON.stringify(settings) : "";
  const input = variants.get(key) ?? compile(tool, settings);
  compiled.set(tool, variants.set(key, input));
  return input;
}
