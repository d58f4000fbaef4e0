import { z } from "zod";
import { Problem } from "./finding";
import type { Answer } from "./probe";

export const failureShape = z.object({
  error: z.object({ code: z.string(), message: z.string().optional(), id: z.string().optional() }),
});

const FIXES: Record<string, string> = {
  forbidden_origin:
    "Let the proxy pass on Sec-Fetch-Site and the public Host, or set url and trustedProxies in webmcp.config.ts.",
  invalid_nonce:
    "Give every instance the same WEBMCP_SECRET, and let the proxy pass cookies and X-WebMcp-Nonce.",
  unavailable:
    "Check DATABASE_URL and getViewer, and run `npm run db:migrate`. The server's log has the cause.",
  internal_error: "Find this error in the server's log. A missing WEBMCP_SECRET is a common cause.",
  rate_limited: "Try again in a minute. Behind a proxy, set trustedProxies, or all visitors share one limit.",
  timeout: "Find this error in the server's log, and speed up the tool or raise its timeoutSeconds.",
};

/** Why an answer is not the expected one. `fix` is for when the answer itself does not tell. */
export function unexpected({ asked, status, headers, json }: Answer, fix: string, failure = json): Problem {
  const location = headers.get("location");
  if (location) {
    return new Problem(
      `${asked} redirects to ${location}.`,
      "Keep sign-in and locale redirects off this path, in the matcher of proxy.ts.",
    );
  }
  const { code, message, id } = failureShape.safeParse(failure).data?.error ?? {};
  if (code === undefined) {
    return new Problem(`${asked} answered ${status}${status === 200 ? " with something else" : ""}.`, fix);
  }
  const detail = [code, message, id && `(id ${id})`].filter(Boolean).join(" ");
  return new Problem(
    `${asked} answered ${status}: ${detail}`,
    Object.hasOwn(FIXES, code) ? `${FIXES[code]}` : fix,
  );
}
