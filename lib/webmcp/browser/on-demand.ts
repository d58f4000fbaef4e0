// What a page loads when a tool is first called, or a signed-in viewer's tools are first needed.
import { callServer } from "./server-call";
import type { CallOptions, PageTool, Runtime } from "./types";

export { registerCustomTools } from "./custom";
export { refresh } from "./grant";

export async function call(
  runtime: Runtime,
  tool: PageTool,
  input: unknown,
  options: CallOptions,
): Promise<unknown> {
  if (tool.name === "navigate-to") return (await import("./navigate")).navigateTo(runtime, input, options);
  // part:contentstack:start
  const { direct } = runtime.manifest;
  if (direct?.tools.includes(tool.name)) {
    return (await import("../content/sources/contentstack/direct/call")).callDirect(
      direct,
      runtime,
      tool,
      input,
    );
  }
  // part:contentstack:end
  return callServer(runtime, tool, input, options);
}
