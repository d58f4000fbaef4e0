import { isFailure, toolError } from "../../core/failure";
import { RELAY_MAX_BYTES } from "../../core/relay";

function encode(callId: string, result: unknown): string {
  const content = [{ type: "text", text: JSON.stringify(result) ?? "null" }];
  return JSON.stringify({ type: "result", callId, result: { content, isError: isFailure(result) } });
}

/** A call's result as the relay takes it: MCP content, within its size limit. */
export function resultMessage(callId: string, result: unknown): string {
  try {
    const message = encode(callId, result);
    if (new Blob([message]).size <= RELAY_MAX_BYTES) return message;
    return encode(callId, toolError("The tool ran, but its result is over 1 MB.", { code: "too_large" }));
  } catch {
    return encode(callId, toolError("The tool ran, but its result has no JSON form."));
  }
}
