import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { PageLinks } from "@/components/content/page-links";
import { Sheet } from "@/components/site/sheet";
import { signOutAction } from "@/lib/auth/actions";
import { signedInUser } from "@/lib/auth/session";
import { listPages } from "@/lib/webmcp/server";
import { ADMIN_GROUP } from "@/lib/webmcp/server/console/access";
import { CONSOLE_PATH } from "@/lib/webmcp/server/console/headers";

export const metadata: Metadata = { title: "Account", robots: { index: false } };

const MAX_LINKS = 20;
const CONSOLE = { path: CONSOLE_PATH, title: "Console", description: "What agents do on this site." };

export default async function AccountPage(): Promise<ReactNode> {
  const user = (await signedInUser(await headers())) ?? redirect("/sign-in");
  const open = new Set((await listPages({ audience: "anonymous" })).map((page) => page.path));
  const links = (await listPages()).filter((page) => !open.has(page.path)).slice(0, MAX_LINKS);
  return (
    <Sheet title={`Hello, ${user.name}`} lead={`You are signed in as ${user.email}.`}>
      <PageLinks
        label="Open to you"
        pages={user.groups.includes(ADMIN_GROUP) ? [CONSOLE, ...links] : links}
      />
      <form action={signOutAction}>
        <button type="submit" className="button quiet">
          Sign out
        </button>
      </form>
    </Sheet>
  );
}
