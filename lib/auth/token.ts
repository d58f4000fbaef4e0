import { toolError } from "../webmcp";
import { signIn } from "./attempt";

/** Trades `{ email, password }` for a bearer token. It sets no cookie, so another origin gains nothing by it. */
export async function issueToken(request: Request): Promise<Response> {
  const headers = { "Cache-Control": "no-store" };
  const isSmall = Number(request.headers.get("content-length") ?? Infinity) <= 4096;
  const attempt = await signIn(isSmall ? await request.json().catch(() => ({})) : {}, request.headers);
  if ("token" in attempt) return Response.json(attempt, { headers });
  const message =
    attempt.status === 400 ? 'Send { "email", "password" } as JSON, with a Content-Length.' : attempt.message;
  return Response.json(toolError(message, { code: "sign_in_failed" }), { status: attempt.status, headers });
}
