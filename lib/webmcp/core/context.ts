import type { Site } from "./site";
import type { Awaitable, ToolDefinition } from "./tool";

export interface ContextDefinition<Name extends string, Data> {
  name: Name;
  title?: string;
  description: string;
  /** The data is public: it travels in every page's manifest. */
  resolve(context: { site: Site }): Awaitable<Data>;
}

export type ContextTool<Name extends string = string, Data = unknown> = ToolDefinition<
  `get-${Name}`,
  Record<string, never>,
  unknown,
  Data
> &
  Pick<ContextDefinition<Name, Data>, "resolve">;

/** Defines the read-only tool `get-<name>`, which the browser answers with no request. */
export function defineContext<const Name extends string, Data>(
  context: ContextDefinition<Name, Data>,
): ContextTool<Name, Data> {
  return {
    ...context,
    name: `get-${context.name}`,
    annotations: { readOnlyHint: true },
    execute: (_input, { site }) => context.resolve({ site }),
  };
}
