import { verifyToken } from "@clerk/nextjs/server";
import { NextRequest } from "next/server";
import type { Viewer } from "@/lib/webmcp";

export async function getViewer(headers: Headers): Promise<Viewer | null> {
  const token =
    headers.get("authorization")?.match(/^Bearer (\S+)$/i)?.[1] ??
    new NextRequest("http://localhost", { headers }).cookies.get("__session")?.value;
  if (!token) return null;

  const jwtKey = process.env.CLERK_JWT_KEY;
  if (!jwtKey) throw new Error("CLERK_JWT_KEY is not set. Set it to your Clerk instance's PEM public key.");
  const claims = await verifyToken(token, { jwtKey }).catch((error) => {
    // A forged, garbled or expired token is nobody's. Any other failure leaves the caller unknown.
    if (error instanceof SyntaxError || /^token-(invalid|expired|not-active)/.test(error.reason)) return null;
    throw error;
  });
  if (!claims || claims.sts === "pending") return null;
  return { id: claims.sub, groups: Array.isArray(claims.groups) ? claims.groups : [] };
}
