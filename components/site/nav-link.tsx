"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { cleanPath } from "@/lib/webmcp/core/paths";
import styles from "./shell.module.css";

/** A link of the header or footer. It is on every page, so it fetches nothing until it is followed. */
export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const [path, own] = [cleanPath(usePathname()), cleanPath(href)];
  const current = path === own ? "page" : path.startsWith(`${own}/`) || undefined;
  return (
    <Link href={href} prefetch={false} className={styles.link} aria-current={current}>
      {children}
    </Link>
  );
}
