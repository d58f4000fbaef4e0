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

/** better-auth's own sign-out reports success even when the session could not be deleted. */
export async function endSession(headers: Headers): Promise<void> {
  const found = await auth().api.getSession({ headers });
  if (found) await db().session.deleteMany({ where: { id: found.session.id } });
}
