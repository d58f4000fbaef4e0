import type { Outcome } from "../gate/outcome";

/** A stream that is already filled and closed. The one that Response makes of a string takes more turns to read. */
function whole(text: string): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(controller): void {
      controller.enqueue(Buffer.from(text));
      controller.close();
    },
  });
}

export function respond({ status, body, retryAfter }: Outcome, more?: Record<string, string>): Response {
  const headers: Record<string, string> = {
    "content-type": "application/json",
    "cache-control": "no-store",
    ...more,
  };
  if (retryAfter) headers["retry-after"] = String(retryAfter);
  // Or the server would go on receiving a body that it has refused.
  if (status === 413) headers.connection = "close";
  return new Response(whole(body), { status, headers });
}
