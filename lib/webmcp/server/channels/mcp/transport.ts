import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { type Exchange, serverFor } from "./server";

const exchanges = new WeakMap<Request, Exchange>();

const current = createMcpHandler(
  ({ requestInfo }) => {
    const exchange = requestInfo && exchanges.get(requestInfo);
    if (!exchange) throw new Error("The MCP SDK asked for a server without the request that it was given.");
    return serverFor(exchange);
  },
  { legacy: "reject" },
);

/** The SDK's own fallback answers with an event stream, which costs more and has nothing to stream. */
async function serve2025(exchange: Exchange, parsedBody: unknown): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await serverFor(exchange).connect(transport);
  return transport.handleRequest(exchange.request, { parsedBody });
}

/** Hands a request to the SDK, in the protocol revision that its client speaks. */
export async function serve(exchange: Exchange, parsedBody: unknown): Promise<Response> {
  const { request } = exchange;
  if (await isLegacyRequest(request, parsedBody)) return serve2025(exchange, parsedBody);
  exchanges.set(request, exchange);
  return current.fetch(request, { parsedBody });
}
