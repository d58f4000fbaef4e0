import { messageOf, recordOf } from "./unknown";

/** What an agent receives when a call fails, on every channel. */
export interface Failure {
  isError: true;
  error: { code: string; message: string; [detail: string]: unknown };
}

/** A failure that the agent may read. Return it, or throw it from deeper down. */
export function toolError(message: string, details?: { code?: string; [detail: string]: unknown }): Failure {
  return { isError: true, error: { ...details, code: details?.code ?? "tool_error", message } };
}

export function isFailure(value: unknown): value is Failure {
  const { isError, error } = recordOf(value);
  return isError === true && typeof recordOf(error).code === "string";
}

/** Logs a cause, and gives the agent only an id to find it by. */
export function maskError(cause: unknown, place: string): Failure {
  const id = crypto.randomUUID();
  console.error(`[webmcp] ${place} failed (id ${id}):`, cause);
  return toolError("Something went wrong on the site's side.", { code: "internal_error", id });
}

/** Turns a throw into a failure. On the server the cause is logged, and kept from the agent. */
export async function safeExecute<Result>(work: () => Result | Promise<Result>): Promise<Result | Failure> {
  try {
    return await work();
  } catch (cause) {
    if (isFailure(cause)) return cause;
    if (typeof window === "undefined") return maskError(cause, "A tool");
    return toolError(messageOf(cause));
  }
}
