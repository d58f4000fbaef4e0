"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

interface Props {
  header: ReactNode;
  footer: ReactNode;
  children: ReactNode;
}

/** Puts the header and footer around every page but the console, which has its own. */
export function Frame({ header, footer, children }: Props): ReactNode {
  if (usePathname().startsWith("/_webmcp/")) return children;
  return (
    <>
      {header}
      <main id="main">{children}</main>
      {footer}
    </>
  );
}
