import type { Metadata } from "next";
import { cookies, headers } from "next/headers";
import type { ReactNode } from "react";
import { EntryForm } from "@/components/auth/entry-form";
import { ForgetHint } from "@/components/auth/forget-hint";
import { Sheet } from "@/components/site/sheet";
import { HINT_COOKIE } from "@/lib/auth/cookies";
import { destination } from "@/lib/auth/destination";
import { signedInUser } from "@/lib/auth/session";

export const metadata: Metadata = { title: "Sign in", robots: { index: false } };

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  const hint = (await cookies()).get(HINT_COOKIE)?.value;
  return (
    <Sheet title="Sign in" lead="Welcome back.">
      <EntryForm next={destination((await searchParams).next)} />
      {hint && !(await signedInUser(await headers())) && <ForgetHint ended={hint} />}
    </Sheet>
  );
}
