import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import styles from "./parts.module.css";

interface HeadingProps {
  title: string;
  note: ReactNode;
  children?: ReactNode;
}

export function Heading({ title, note, children }: HeadingProps): ReactNode {
  return (
    <div className={styles.heading}>
      <div>
        <h1>{title}</h1>
        <p className={styles.quiet}>{note}</p>
      </div>
      {children}
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** Such as "the tools". */
  what: string;
  children(data: Data): ReactNode;
}

/** A query's data, or its loading or error state. Data that is being replaced stays, dimmed. */
export function Loaded<Data>({ query, what, children }: LoadedProps<Data>): ReactNode {
  if (query.error && !query.isFetching) {
    return (
      <div role="alert" className={`${styles.card} ${styles.notice}`}>
        <strong className={styles.bad}>Could not load {what}</strong>
        <p>{query.error.message}</p>
        <button type="button" className={styles.button} onClick={() => query.refetch()}>
          Try again
        </button>
      </div>
    );
  }
  if (query.data === undefined) {
    return (
      <p role="status" className={`${styles.card} ${styles.notice} ${styles.loading}`}>
        Loading {what}…
      </p>
    );
  }
  return (
    <div className={styles.loaded} aria-busy={query.isPlaceholderData}>
      {children(query.data)}
    </div>
  );
}

interface TableProps {
  label: string;
  columns: readonly string[];
  /** The columns that hold numbers. */
  numeric?: readonly string[];
  children: ReactNode;
}

export function Table({ label, columns, numeric = [], children }: TableProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it sideways
    <section className={styles.scroller} aria-label={label} tabIndex={0}>
      <table className={styles.table}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col" className={numeric.includes(column) ? styles.number : undefined}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}
