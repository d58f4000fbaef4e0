import { type ReactNode, useId } from "react";
import type { Field } from "./fields";
import styles from "./inspector.module.css";

interface FieldInputProps {
  field: Field;
  text: string;
  onChange(text: string): void;
}

export function FieldInput({ field, text, onChange }: FieldInputProps): ReactNode {
  const { name, kind, choices, type, isRequired, description, placeholder } = field;
  const id = useId();
  const control = {
    id,
    value: text,
    "aria-describedby": `${id}-about`,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{name}</label>
      <span id={`${id}-about`} className={styles.quiet}>
        {[type + (isRequired ? ", required" : ""), description].filter(Boolean).join(" · ")}
      </span>
      {kind === "choice" && (
        <select {...control}>
          <option value="">{placeholder ? `(${placeholder})` : "(left out)"}</option>
          {choices.map((choice) => (
            <option key={JSON.stringify(choice)} value={JSON.stringify(choice)}>
              {typeof choice === "string" ? choice : JSON.stringify(choice)}
            </option>
          ))}
        </select>
      )}
      {kind === "json" && <textarea {...control} rows={2} placeholder={placeholder ?? "JSON"} />}
      {kind === "number" && <input {...control} type="number" step="any" placeholder={placeholder} />}
      {(kind === "text" || kind === "loose") && <input {...control} placeholder={placeholder} />}
    </div>
  );
}
