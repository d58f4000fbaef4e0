import { recordOf } from "../../core/unknown";

export interface Invocation {
  callId: string;
  name: string;
  input: unknown;
}

export type RelayMessage = { type: "server-hello" | "ping" } | ({ type: "invoke" } & Invocation);

function parse(data: unknown): Record<string, unknown> {
  try {
    return typeof data === "string" ? recordOf(JSON.parse(data)) : {};
  } catch {
    return {};
  }
}

/** What the page acts on. That leaves out `reload`, which would throw away what the visitor has typed. */
export function readMessage(data: unknown): RelayMessage | undefined {
  const { type, service, callId, toolName, args } = parse(data);
  if (type === "ping" || (type === "server-hello" && service === "webmcp-local-relay")) return { type };
  if (type !== "invoke" || typeof callId !== "string") return undefined;
  // Whatever has an id gets an answer, or its caller would wait for one.
  return { type, callId, name: typeof toolName === "string" ? toolName : "", input: args ?? {} };
}
