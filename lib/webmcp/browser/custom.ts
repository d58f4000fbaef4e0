import { safeExecute } from "../core/failure";
import { TOOL_NAME } from "../core/names";
import { cleanPath } from "../core/paths";
import { type JsonSchema, NO_INPUT, type ZodSchema } from "../core/schema/types";
import type { Annotations, Availability } from "../core/tool";
import { messageOf } from "../core/unknown";
import type { CallOptions, PageTool, Runtime } from "./types";

/** A tool that runs in the page. */
export interface CustomTool<Input = Record<string, unknown>>
  extends Pick<Availability, "consent" | "pages" | "invalidates"> {
  name: string;
  title?: string;
  description: string;
  input?: ZodSchema<unknown, Input>;
  inputSchema?: JsonSchema;
  annotations?: Annotations;
  execute(input: Input, context: { signal: AbortSignal }): unknown;
}

type AnyTool = CustomTool<unknown>;

async function run(
  tool: AnyTool,
  schema: JsonSchema,
  sent: unknown,
  { signal }: CallOptions,
): Promise<unknown> {
  const context = { signal: signal ?? new AbortController().signal };
  if (schema === NO_INPUT) return tool.execute({}, context);
  const { compileInput } = await import("../core/schema/validate");
  const parsed = await compileInput(schema, tool.input)(sent);
  return parsed.failure ?? tool.execute(parsed.input, context);
}

/** A tool's advertised form. `run` reads `tool` anew on each call, so its members may be getters. */
export async function describeTool(tool: AnyTool): Promise<PageTool> {
  const { name, title, description, annotations = {}, consent, pages, invalidates } = tool;
  try {
    if (!TOOL_NAME.test(name ?? ""))
      throw new Error("its name must be 1 to 128 letters, digits, _, - or dots.");
    if (!description || typeof tool.execute !== "function")
      throw new Error("it needs a description and execute.");
    const hasInput = tool.input || tool.inputSchema;
    const inputSchema = hasInput
      ? await (await import("../core/schema/describe")).describeInput(tool)
      : NO_INPUT;
    const entry = {
      name,
      title,
      description,
      inputSchema,
      annotations,
      consent,
      invalidates,
      pages: pages?.map(cleanPath),
    };
    return {
      ...entry,
      run: async (input, options) =>
        (await safeExecute(() => run(tool, inputSchema, input, options))) ?? null,
    };
  } catch (cause) {
    throw new Error(`The tool "${name}" cannot be registered, because ${messageOf(cause)}`);
  }
}

/** Offers tools until the signal fires. Rejects, and registers none, if one is faulty or its name is taken. */
export async function registerCustomTools(
  runtime: Runtime,
  tools: readonly AnyTool[],
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  const entries = await runtime.track(Promise.all(tools.map(describeTool)));
  if (signal?.aborted) return;

  const { manifest, custom, grant } = runtime;
  const taken = [...manifest.tools, ...manifest.pageTools, ...(grant?.tools ?? []), ...custom.values()];
  for (const entry of entries) {
    if (taken.some(({ name }) => name === entry.name))
      throw new Error(`The tool name "${entry.name}" is already used.`);
    taken.push(entry);
  }

  for (const entry of entries) custom.set(entry.name, entry);
  signal?.addEventListener("abort", () => {
    for (const { name } of entries) custom.delete(name);
    runtime.sync();
  });
  runtime.sync();
  await runtime.settled;
}
