// Edit this file to plug in your auth library: it is all that lib/webmcp knows of it.
import { carriesSession } from "../auth/cookies"; // part:auth
import type { Viewer } from "./core/viewer";

/** Who is calling, or null for an anonymous caller. Throw when that cannot be known. */
export async function getViewer(headers: Headers): Promise<Viewer | null> {
  if (!headers.has("cookie") && !headers.has("authorization")) return null;
  // part:auth:start
  // Imported on demand, so that anonymous calls never load the auth library or Prisma.
  if (carriesSession(headers)) {
    const user = await (await import("../auth/session")).signedInUser(headers);
    return user && { id: user.id, groups: user.groups };
  }
  // part:auth:end
  return null;
}
