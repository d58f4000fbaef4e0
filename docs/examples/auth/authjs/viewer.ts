import { getToken } from "next-auth/jwt";
import type { Viewer } from "@/lib/webmcp";

export async function getViewer(headers: Headers): Promise<Viewer | null> {
  // getToken reads the session cookie or a bearer token. Given either, it throws without a secret.
  const options = { req: { headers }, secret: process.env.AUTH_SECRET };
  // The cookie has one name over HTTPS and another over HTTP.
  const token = (await getToken({ ...options, secureCookie: true })) ?? (await getToken(options));
  if (!token?.sub) return null;
  return { id: token.sub, groups: Array.isArray(token.groups) ? token.groups : [] };
}
