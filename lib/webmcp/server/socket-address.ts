import { randomUUID } from "node:crypto";
import { subscribe } from "node:diagnostics_channel";
import { IncomingMessage } from "node:http";
import { singleton } from "../../singleton";
import { recordOf } from "../core/unknown";

const HEADER = "x-webmcp-socket";

/** Known only to this process, so that a header which a client sent is never believed. */
const mark = singleton("socket-mark", () => `${randomUUID()} `);

/** Next.js shows a route only headers, and passes on a forged X-Forwarded-For: note the real address in one. */
export function noteSocketAddresses(onForwarded: () => void): void {
  singleton("socket-subscription", () =>
    subscribe("http.server.request.start", (message) => {
      const { request } = recordOf(message);
      if (!(request instanceof IncomingMessage)) return;
      // Next.js fetches the target of a Server Action's redirect from itself, with the same headers.
      const isOwn = String(request.headers[HEADER]).startsWith(mark);
      if (request.headers["x-forwarded-for"] && !isOwn) onForwarded();
      request.headers[HEADER] = mark + request.socket.remoteAddress;
    }),
  );
}

export function socketAddress(headers: Headers): string | undefined {
  const value = headers.get(HEADER);
  return value?.startsWith(mark) ? value.slice(mark.length) : undefined;
}
