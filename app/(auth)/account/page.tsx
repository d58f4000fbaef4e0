import type { Metadata } from "next";
import { headers } from "next/headers";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Sheet } from "@/components/site/sheet";
import { signOutAction } from "@/lib/auth/actions";
import { signedInUser } from "@/lib/auth/session";
import { hrefOf } from "@/lib/webmcp/content/page";
import { listPages } from "@/lib/webmcp/server";

export const metadata: Metadata = { title: "Account", robots: { index: false } };

const MAX_LINKS = 20;

export default async function AccountPage(): Promise<ReactNode> {
  const user = (await signedInUser(await headers())) ?? redirect("/sign-in");
  const open = new Set((await listPages({ audience: "anonymous" })).map((page) => page.path));
  const links = (await listPages()).filter((page) => !open.has(page.path)).slice(0, MAX_LINKS);
  const admin = { path: "/_webmcp/console", title: "Console", description: "What agents do on this site." };
  return (
    <Sheet title={`Hello, ${user.name}`} lead={`You are signed in as ${user.email}.`}>
      <nav className="subpages" aria-label="Open to you">
        <ul>
          {[...(user.groups.includes("admin") ? [admin] : []), ...links].map(
            ({ path, title, description }) => (
              <li key={path}>
                <Link href={hrefOf(path)} prefetch={false}>
                  {title}
                </Link>
                <p>{description}</p>
              </li>
            ),
          )}
        </ul>
      </nav>
      <form action={signOutAction}>
        <button type="submit" className="button quiet">
          Sign out
        </button>
      </form>
    </Sheet>
  );
}
