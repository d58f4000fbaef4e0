import type { ReactNode } from "react";
import type { Site } from "@/lib/webmcp";
import styles from "./shell.module.css";

export function Footer({ site, children }: { site: Site; children?: ReactNode }): ReactNode {
  return (
    <footer className={styles.footer}>
      <div>
        <p className={styles.brand}>{site.name}</p>
        <p className="note">{site.description}</p>
      </div>
      <div className={styles.menu}>{children}</div>
    </footer>
  );
}
