import {
  type CallToolResult,
  type ListToolsResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
} from "@modelcontextprotocol/server";
import type { Viewer } from "../../../core/viewer";
import { getViewer } from "../../../viewer";
import type { Caller } from "../../caller";
import { runCall } from "../../gate";
import { outcomeOf } from "../../gate/outcome";
import { identify } from "../../gate/viewer";
import { listTools } from "../../offers";
import { getSwitches } from "../../switches";
import { newVisitorId } from "../visitor";
import { identityOf } from "./identity";
import { toProtocolError, toToolResult } from "./wording";

/** One HTTP request, which may hold a batch of messages. */
export interface Exchange {
  request: Request;
  caller: Caller;
  hasCalls: boolean;
  viewer(): Promise<Viewer | null>;
}

export function exchangeOf(request: Request, caller: Caller, hasCalls: boolean): Exchange {
  const { headers } = request;
  let viewer: Promise<Viewer | null> | undefined;
  return {
    request,
    caller,
    hasCalls,
    async viewer(): Promise<Viewer | null> {
      if (headers.has("authorization")) viewer ??= getViewer(headers);
      return viewer ?? null;
    },
  };
}

async function list({ caller: { site }, viewer: ask }: Exchange): Promise<ListToolsResult> {
  const [viewer, switches] = await Promise.all([identify(ask), getSwitches()]);
  const entries = await listTools({ site, page: null, viewer, switches, remote: true });
  return {
    tools: entries.map(({ name, title, description, inputSchema, annotations }) => ({
      name,
      title,
      description,
      inputSchema: { ...inputSchema, type: "object" },
      annotations,
    })),
  };
}

async function call(
  { request, caller, viewer }: Exchange,
  params: Record<string, unknown> = {},
): Promise<CallToolResult> {
  const outcome = await runCall({
    request,
    caller,
    viewer,
    channel: "mcp",
    name: typeof params.name === "string" ? params.name : "",
    page: null,
    visitorId: newVisitorId(),
    input: () => params.arguments,
  });
  // To MCP an unknown tool is a fault of the request. Any other failure is a result, which the model reads.
  if (outcome.status === 404) throw toProtocolError(outcome);
  return toToolResult(outcome);
}

/** The SDK wants a server for each request. This one registers no tools, so it costs the same for any number. */
export function serverFor(exchange: Exchange): Server {
  const { site } = exchange.caller;
  const server = new Server(identityOf(site), {
    // With nothing to announce, the SDK closes a listen stream at once.
    capabilities: { tools: { listChanged: false } },
    instructions: site.description,
  });
  server.setRequestHandler("tools/list", () =>
    list(exchange).catch((thrown) => Promise.reject(toProtocolError(outcomeOf(thrown)))),
  );
  // A registered handler would never see malformed arguments, which the gate must count and log as well.
  // Without calls there is no fallback, so that the SDK gives an unknown method its HTTP status.
  if (exchange.hasCalls) {
    server.fallbackRequestHandler = async ({ method, params }) => {
      if (method === "tools/call") return call(exchange, params);
      throw new ProtocolError(ProtocolErrorCode.MethodNotFound, "Method not found");
    };
  }
  // It could only name a call in its own batch, whose answer would then never be complete.
  server.removeNotificationHandler("notifications/cancelled");
  return server;
}
