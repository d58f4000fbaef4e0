import { toolError } from "../webmcp";
import { readJson } from "../webmcp/server/channels/body";
import { signIn } from "./attempt";
import { endSession } from "./session";

const headers = { "Cache-Control": "no-store" };

function refuse(status: number, message: string): Response {
  return Response.json(toolError(message, { code: "sign_in_failed" }), { status, headers });
}

/** Trades `{ email, password }` for a bearer token. It sets no cookie, so another origin gains nothing by it. */
export async function issueToken(request: Request): Promise<Response> {
  const attempt = await signIn(await readJson(request).catch(() => undefined), request.headers);
  if ("token" in attempt) return Response.json(attempt, { headers });
  const { status, message, field } = attempt;
  return refuse(
    status,
    status === 400 && !field ? 'Send { "email", "password" } as application/json.' : message,
  );
}

/** Ends the session of the request's bearer token. */
export async function revokeToken(request: Request): Promise<Response> {
  const authorization = request.headers.get("authorization") ?? "";
  if (await endSession(new Headers({ authorization }))) return new Response(null, { status: 204 });
  return refuse(401, "Send a token that is still valid, as Authorization: Bearer <token>.");
}
