import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EntryForm } from "@/components/auth/entry-form";
import { Sheet } from "@/components/site/sheet";
import { destination } from "@/lib/auth/destination";

export const metadata: Metadata = { title: "Create an account", robots: { index: false } };

export default async function SignUpPage({
  searchParams,
}: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  return (
    <Sheet title="Create an account" lead="It is free, and opens the pages and tools for members.">
      <EntryForm isNew next={destination((await searchParams).next)} />
    </Sheet>
  );
}
