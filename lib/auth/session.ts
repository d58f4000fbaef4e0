import { db } from "../db";
import { auth } from "./better-auth";

export interface User {
  id: string;
  name: string;
  email: string;
  groups: string[];
}

/** Throws when the database cannot say. */
export async function signedInUser(headers: Headers): Promise<User | null> {
  return (await auth().api.getSession({ headers }))?.user ?? null;
}

/** False if there was none. better-auth's own sign-out reports success even when it could not delete one. */
export async function endSession(headers: Headers): Promise<boolean> {
  const found = await auth().api.getSession({ headers });
  if (found) await db().session.deleteMany({ where: { id: found.session.id } });
  return Boolean(found);
}

/** better-auth deletes an expired session only when its token is shown again. */
export async function deleteExpiredSessions(): Promise<void> {
  await db().session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
}
