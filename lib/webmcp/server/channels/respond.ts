import type { Outcome } from "../gate/outcome";

export function respond({ status, body, retryAfter }: Outcome, more?: Record<string, string>): Response {
  const headers: Record<string, string> = {
    "content-type": "application/json",
    "cache-control": "no-store",
    ...more,
  };
  if (retryAfter) headers["retry-after"] = String(retryAfter);
  // Or the server would go on receiving a body that it has refused.
  if (status === 413) headers.connection = "close";
  return new Response(body, { status, headers });
}
