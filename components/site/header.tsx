import Link from "next/link";
import type { ReactNode } from "react";
import { hrefOf } from "@/lib/webmcp/content/page";
import { listPages } from "@/lib/webmcp/server";
import { NavLink } from "./nav-link";
import styles from "./shell.module.css";

const MAX_MENU_ITEMS = 8;

/** The site's name, a menu of the content's top level, and `children` at the far end. */
export async function Header({ name, children }: { name: string; children?: ReactNode }): Promise<ReactNode> {
  const pages = await listPages({ depth: 1, audience: "static" });
  const menu = pages.filter((page) => page.path !== "/").slice(0, MAX_MENU_ITEMS);
  return (
    <header className={styles.header}>
      <a href="#main" className={`button ${styles.skip}`}>
        Skip to content
      </a>
      <Link href="/" prefetch={false} className={styles.brand}>
        {name}
      </Link>
      <nav aria-label="Main" className={styles.menu}>
        {menu.map(({ path, title }) => (
          <NavLink key={path} href={hrefOf(path)}>
            {title}
          </NavLink>
        ))}
      </nav>
      <div className={styles.actions}>{children}</div>
    </header>
  );
}
