import { type CallToolResult, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Failure } from "../../../core/failure";
import type { Outcome } from "../../gate/outcome";
import { respond } from "../respond";

const CODES: Record<number, number> = {
  400: ProtocolErrorCode.ParseError,
  404: ProtocolErrorCode.InvalidParams,
  500: ProtocolErrorCode.InternalError,
  503: ProtocolErrorCode.InternalError,
};

/** The text is the JSON that a page's agent gets. Clients of 2025 take only an object as structured content. */
export function toToolResult({ body, code }: Outcome): CallToolResult {
  return {
    content: [{ type: "text", text: body }],
    ...(body.startsWith("{") && { structuredContent: JSON.parse(body) }),
    ...(code !== undefined && { isError: true }),
  };
}

/** A JSON-RPC error, with the usual failure as its `data`. */
export function toProtocolError({ status, body }: Outcome): ProtocolError {
  const failure: Failure = JSON.parse(body);
  return new ProtocolError(CODES[status] ?? ProtocolErrorCode.InvalidRequest, failure.error.message, failure);
}

/** The answer to a request that is refused as a whole. It keeps the outcome's HTTP status. */
export function toRefusal(outcome: Outcome, headers?: Record<string, string>): Response {
  const { code, message, data } = toProtocolError(outcome);
  const body = JSON.stringify({ jsonrpc: "2.0", id: null, error: { code, message, data } });
  return respond({ ...outcome, body }, headers);
}
