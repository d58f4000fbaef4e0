import { toolError } from "../../../core/failure";
import { cleanPath } from "../../../core/paths";
import { recordOf } from "../../../core/unknown";
import { callerOf } from "../../caller";
import { failed, type Outcome, outcomeOf, refused } from "../../gate/outcome";
import { looseLimit } from "../../limits/loose";
import { readJson } from "../body";
import { isForeignOrigin } from "../origin";
import { isSecureContext } from "../visitor";
import { exchangeOf } from "./server";
import { serve } from "./transport";
import { toRefusal } from "./wording";

const MAX_BATCH = 20;
const countMessage = looseLimit();

const refusal = (status: number, code: string, message: string): Outcome =>
  failed(status, toolError(message, { code }));
const OFF = refusal(404, "not_found", "There is no MCP server here.");
const POST_ONLY = refusal(
  405,
  "method_not_allowed",
  "This is an MCP server: give its address to an MCP client.",
);
const LONG_BATCH = refusal(413, "too_large", `A batch holds at most ${MAX_BATCH} messages.`);

/** A remote caller is never the visitor whose cookies came along. */
function withoutCookies(request: Request): Request {
  const { url, method, headers, signal } = request;
  if (!headers.has("cookie")) return request;
  // In place, since cookies() and headers() of Next.js read these. The copy drops NextRequest's parsed ones.
  headers.delete("cookie");
  return new Request(url, { method, headers, signal });
}

async function answer(request: Request): Promise<Response> {
  const caller = callerOf(request, cleanPath(new URL(request.url).pathname));
  if (!caller.site.enabled || !caller.site.mcp.enabled) return toRefusal(OFF);
  // A page on plain HTTP can point its own name at this server (DNS rebinding), and so pass for same-origin.
  const isForeign = isForeignOrigin(request.headers, caller) || !isSecureContext(request.headers);
  if (isForeign) return toRefusal(refused("forbidden_origin"));
  if (request.method !== "POST") return toRefusal(POST_ONLY, { allow: "POST" });

  const body = (await readJson(request)) ?? null;
  const messages: unknown[] = Array.isArray(body) ? body : [body];
  if (messages.length > MAX_BATCH) return toRefusal(LONG_BATCH);
  // The gate counts the calls.
  const others = messages.filter((message) => recordOf(message).method !== "tools/call");
  for (const _ of others) countMessage(caller);
  const exchange = exchangeOf(withoutCookies(request), caller, others.length < messages.length);

  const response = await serve(exchange, body);
  response.headers.set("cache-control", "no-store");
  return response;
}

/** `/mcp`: stateless Streamable HTTP, for clients of the current protocol and of 2025's. */
export function handleMcp(request: Request): Promise<Response> {
  return answer(request).catch((thrown) => toRefusal(outcomeOf(thrown)));
}
