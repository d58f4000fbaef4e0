import type { ReactNode } from "react";
import parts from "../parts.module.css";
import type { Field, Narrow } from "./use-filter";

interface PickProps {
  field: Field;
  value: string;
  narrow: Narrow;
  /** What is shown in place of the value. */
  children?: ReactNode;
}

/** A value that narrows the log to itself. */
export function Pick({ field, value, narrow, children = value }: PickProps): ReactNode {
  return (
    <button
      type="button"
      className={parts.pick}
      title={`Show only ${value}`}
      onClick={() => narrow({ [field]: value })}
    >
      {children}
    </button>
  );
}
