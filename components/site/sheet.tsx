import type { ReactNode } from "react";
import styles from "./sheet.module.css";

interface Props {
  title: string;
  lead: string;
  children?: ReactNode;
}

/** A narrow page with one purpose: a form, or a message. */
export function Sheet({ title, lead, children }: Props): ReactNode {
  return (
    <div className={`stack ${styles.sheet}`}>
      <header>
        <h1>{title}</h1>
        <p className="lead">{lead}</p>
      </header>
      {children}
    </div>
  );
}
