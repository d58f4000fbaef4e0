import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ContactForm } from "@/components/example/contact-form";
import { Sheet } from "@/components/site/sheet";

const description = "Ask about an order, a subscription, wholesale, or a brew that went wrong.";

export const metadata: Metadata = { title: "Contact", description };

export default function ContactPage(): ReactNode {
  return (
    <Sheet title="Contact" lead={description}>
      <ContactForm />
      <p className="note">This site is an example: your message is stored, and nobody will answer it.</p>
    </Sheet>
  );
}
