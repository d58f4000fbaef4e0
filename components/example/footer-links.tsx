import type { ReactNode } from "react";
import { NavLink } from "@/components/site/nav-link";
import { ConsentBanner } from "./consent-banner";
import { Support } from "./support";

export function FooterLinks(): ReactNode {
  return (
    <>
      <NavLink href="/contact">Contact</NavLink>
      <NavLink href="/newsletter">Newsletter</NavLink>
      <Support />
      <ConsentBanner />
    </>
  );
}
