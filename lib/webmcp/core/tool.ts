import type { Failure } from "./failure";
import type { JsonSchema, ZodSchema } from "./schema/types";
import type { Site } from "./site";
import type { Access, Viewer } from "./viewer";

export interface Annotations {
  /** Without it, a tool counts as one that writes. */
  readOnlyHint?: boolean;
  untrustedContentHint?: boolean;
  consequentialHint?: boolean;
  debugging?: boolean;
}

/** Values of a tool's own that webmcp.config.ts may change. */
export type OwnSettings = Record<string, unknown>;

export interface ToolContext<Who extends Viewer | null = Viewer | null, Own = OwnSettings> {
  request: Request;
  site: Site;
  /** The path of the page that the call came from; null for a remote call. */
  page: string | null;
  viewer: Who;
  /** The visitor cookie's id, or a random one for a remote call. */
  visitorId: string;
  idempotencyKey: string | undefined;
  /** What the visitor agreed to, for a tool with `confirm`. */
  summary: string | undefined;
  settings: Own;
  /** Fires when the caller cancels or the time limit passes. */
  signal: AbortSignal;
}

type ViewerWith<Rule> = [Rule] extends [Access] ? Viewer : Viewer | null;

/** What every kind of definition may say about who gets it, and where. */
export interface Availability<Rule extends Access | undefined = Access | undefined> {
  access?: Rule;
  /** The consent category that the visitor must have granted. */
  consent?: string;
  /** Offered on these pages and all below them, and nowhere else. */
  pages?: readonly string[];
  /** Whether remote MCP clients get it. By default they get the read-only tools. */
  remote?: boolean;
  timeoutSeconds?: number;
  /** React Query keys to refresh after a successful call. */
  invalidates?: readonly (readonly unknown[])[];
}

export interface ToolDefinition<
  Name extends string = string,
  Given = unknown,
  Input = unknown,
  Result = unknown,
  Rule extends Access | undefined = Access | undefined,
  Own = OwnSettings,
> extends Availability<Rule> {
  name: Name;
  title?: string;
  description: string;
  /** A Zod schema, or a function that makes one from the tool's `settings`. */
  input?: ZodSchema<Given, Input> | Method<[settings: Own], ZodSchema<Given, Input>>;
  inputSchema?: JsonSchema;
  annotations?: Annotations;
  /** The defaults of the tool's own settings. */
  settings?: Own;
  /** Words what is about to happen. The tool runs only after the visitor has agreed to that text. */
  confirm?(input: Input, context: ToolContext<ViewerWith<Rule>, Own>): Awaitable<string | Failure>;
  execute(input: Input, context: ToolContext<ViewerWith<Rule>, Own>): Awaitable<Result>;
}

export type Awaitable<Value> = Value | Promise<Value>;
export type ContextFor<Rule> = ToolContext<ViewerWith<Rule>>;

/** A function type that is compared as a method is, so that any definition is a `ToolDefinition`. */
type Method<Args extends unknown[], Result> = { method(...args: Args): Result }["method"];

/** Defines a server tool. Make it the default export of a file under lib/webmcp/tools. */
export function defineTool<
  const Name extends string,
  Result,
  Given = Record<string, unknown>,
  Input = Record<string, unknown>,
  Rule extends Access | undefined = undefined,
  Own = OwnSettings,
>(
  definition: ToolDefinition<Name, Given, Input, Result, Rule, Own>,
): ToolDefinition<Name, Given, Input, Result, Rule, Own> {
  return definition;
}
