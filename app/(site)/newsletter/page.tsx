import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewsletterForm } from "@/components/example/newsletter-form";
import { Sheet } from "@/components/site/sheet";

const description = "One letter a month: what has landed, what is running out, and how to brew it.";

export const metadata: Metadata = { title: "Newsletter", description };

export default function NewsletterPage(): ReactNode {
  return (
    <Sheet title="Newsletter" lead={description}>
      <NewsletterForm />
      <p className="note">This site is an example: your address is stored, and no mail is sent.</p>
    </Sheet>
  );
}
