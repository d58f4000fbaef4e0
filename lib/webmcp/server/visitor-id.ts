import { cookies, headers } from "next/headers";
import { isSecureContext, newVisitorId, VISITOR_COOKIE, visitorIdIn } from "./channels/visitor";

/** For Server Actions and route handlers: the id that tools get as `visitorId`. Sets its cookie if need be. */
export async function getVisitorId(): Promise<string> {
  const jar = await cookies();
  const known = visitorIdIn(new Headers({ cookie: jar.toString() }));
  if (known) return known;
  const visitorId = newVisitorId();
  const secure = isSecureContext(await headers());
  jar.set(VISITOR_COOKIE, visitorId, {
    httpOnly: true,
    path: "/",
    sameSite: secure ? "none" : "lax",
    secure,
    partitioned: secure,
  });
  return visitorId;
}
