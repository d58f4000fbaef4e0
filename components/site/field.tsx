import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./field.module.css";

interface Props extends ComponentProps<"input"> {
  label: string;
  hint?: string;
  error?: string;
  /** Makes it a text area of this height. */
  rows?: number;
}

/** A labelled input, with its hint or error tied to it for screen readers. */
export function Field({ label, hint, error, rows, ...input }: Props): ReactNode {
  const id = useId();
  const remark = error ?? hint;
  const tied = { id, "aria-invalid": Boolean(error), "aria-describedby": remark && `${id}-remark` };
  const { name, defaultValue, required, maxLength } = input;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {rows ? (
        <textarea {...tied} {...{ name, defaultValue, required, maxLength, rows }} />
      ) : (
        <input {...tied} {...input} />
      )}
      {remark && (
        <p id={`${id}-remark`} className={error ? styles.error : "note"}>
          {remark}
        </p>
      )}
    </div>
  );
}

/** How a form's submission ended. */
export function Notice({ failed, children }: { failed?: boolean; children: ReactNode }): ReactNode {
  return (
    <p role={failed ? "alert" : "status"} className={styles.notice}>
      {children}
    </p>
  );
}
