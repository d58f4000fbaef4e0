"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import styles from "./shell.module.css";

/** A link of the header or footer. It is on every page, so it fetches nothing until it is followed. */
export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const path = usePathname();
  const current = path === href ? "page" : path.startsWith(`${href}/`) || undefined;
  return (
    <Link href={href} prefetch={false} className={styles.link} aria-current={current}>
      {children}
    </Link>
  );
}
