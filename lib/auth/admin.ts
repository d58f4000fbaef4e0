import { randomUUID } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { db } from "../db";
import { ADMIN_GROUP } from "../webmcp/server/console/access";
import { SIGN_UP_GROUPS } from "./rules";

export type AdminOutcome = { did: "created" | "reset" } | { did: "replaced"; movedTo: string };

/**
 * Makes an admin account, or gives an admin a new password. Any other account with the address is moved
 * aside, never promoted: anyone can sign up with any address, and could be signing in at this moment.
 */
export async function createAdmin(email: string, plainPassword: string): Promise<AdminOutcome> {
  const password = await hashPassword(plainPassword);
  return db().$transaction(async ({ user, session, account }) => {
    const holder = await user.findUnique({ where: { email } });
    const isAdmin = holder?.groups.includes(ADMIN_GROUP);
    const movedTo = `${holder?.id.toLowerCase()}@replaced.invalid`;
    if (holder) {
      await session.deleteMany({ where: { userId: holder.id } });
      await account.deleteMany({ where: { userId: holder.id, providerId: "credential" } });
      if (!isAdmin) await user.update({ where: { id: holder.id }, data: { email: movedTo } });
    }
    const { id } = await user.upsert({
      where: { email },
      create: { id: randomUUID(), name: "Admin", email, groups: [ADMIN_GROUP, ...SIGN_UP_GROUPS] },
      update: {},
    });
    await account.create({
      data: { id: randomUUID(), accountId: id, providerId: "credential", userId: id, password },
    });
    if (!holder) return { did: "created" };
    return isAdmin ? { did: "reset" } : { did: "replaced", movedTo };
  });
}
