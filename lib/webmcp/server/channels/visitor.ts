import { randomBytes } from "node:crypto";

export const VISITOR_COOKIE = "webmcp_visitor";

const STORED = new RegExp(`(?:^|;\\s*)${VISITOR_COOKIE}=([\\w-]{22})(?:;|$)`);
const PLAIN_HTTP = /^http:\/\/(?!([\w-]+\.)*localhost(:|$)|127\.0\.0\.1(:|$)|\[::1\])/;

export const newVisitorId = (): string => randomBytes(16).toString("base64url");

export function visitorIdIn(headers: Headers): string | undefined {
  return STORED.exec(headers.get("cookie") ?? "")?.[1];
}

/** Only the partitioned form works in a cross-site iframe, and browsers drop it on plain HTTP. */
export function isSecureContext(headers: Headers): boolean {
  return !PLAIN_HTTP.test(headers.get("origin") ?? "");
}

export function visitorCookie(visitorId: string, headers: Headers): string {
  const reach = isSecureContext(headers) ? "SameSite=None; Secure; Partitioned" : "SameSite=Lax";
  return `${VISITOR_COOKIE}=${visitorId}; HttpOnly; Path=/; ${reach}`;
}
