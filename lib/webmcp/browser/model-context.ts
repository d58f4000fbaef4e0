import type { ToolEntry } from "../core/manifest";
import type { Runtime } from "./types";

interface ModelContext {
  registerTool(
    tool: Pick<ToolEntry, "name" | "title" | "description" | "inputSchema" | "annotations"> & {
      execute(input: unknown, options?: { signal?: AbortSignal }): Promise<unknown>;
    },
    options: { signal: AbortSignal },
  ): Promise<void>;
}

declare const document: { modelContext?: ModelContext };
declare const navigator: typeof document;

interface Registration {
  /** What the browser was told. A tool is registered again only when this changes. */
  signature: string;
  controller: AbortController;
  running: number;
}

/** The browser's WebMCP, if it has one. Chrome 149 kept it on `navigator`. */
export function getModelContext(): ModelContext | undefined {
  return isSecureContext ? (document.modelContext ?? navigator.modelContext) : undefined;
}

const describe = ({ name, title, description, inputSchema, annotations }: ToolEntry) => ({
  name,
  title,
  description,
  inputSchema,
  annotations,
});

/** Returns a function that makes the browser's registrations match `runtime.tools`. */
export function mirrorTools(runtime: Runtime, explain: (name: string, reason: unknown) => void): () => void {
  const registrations = new Map<string, Registration>();

  async function register(context: ModelContext, tool: ToolEntry, signature: string): Promise<void> {
    const registration = { signature, controller: new AbortController(), running: 0 };
    const { signal } = registration.controller;
    registrations.set(tool.name, registration);
    const execute = async (input: unknown, options?: { signal?: AbortSignal }): Promise<unknown> => {
      registration.running += 1;
      const result = await runtime.call(tool.name, input, { signal: options?.signal });
      setTimeout(() => {
        registration.running -= 1;
        mirror();
      });
      return result;
    };
    try {
      await context.registerTool({ ...describe(tool), execute }, { signal });
    } catch (error) {
      // An abort before the promise settles is routine, as under StrictMode.
      if (!signal.aborted) explain(tool.name, error);
    }
  }

  function mirror(): void {
    const context = getModelContext();
    const wanted = new Map(runtime.tools.map((tool) => [tool, JSON.stringify(describe(tool))]));
    const signatures = new Set(wanted.values());
    for (const [name, { signature, controller, running }] of registrations) {
      // Some versions of Chrome fail a call whose tool is unregistered, so that waits for the call.
      if (signatures.has(signature) || running) continue;
      controller.abort();
      registrations.delete(name);
    }
    for (const [tool, signature] of wanted) {
      if (!context) explain("WebMCP", isSecureContext ? "no browser support" : "no secure context");
      else if (!registrations.has(tool.name)) runtime.track(register(context, tool, signature));
    }
  }

  return mirror;
}
