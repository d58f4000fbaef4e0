import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EntryForm } from "@/components/auth/entry-form";
import { Sheet } from "@/components/site/sheet";
import { destination } from "@/lib/auth/destination";

export const metadata: Metadata = { title: "Sign in", robots: { index: false } };

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  return (
    <Sheet title="Sign in" lead="Welcome back.">
      <EntryForm next={destination((await searchParams).next)} />
    </Sheet>
  );
}
