import { type ReactNode, useState } from "react";
import type { JsonSchema } from "@/lib/webmcp/core/schema/types";
import { messageOf } from "@/lib/webmcp/core/unknown";
import { FieldInput } from "./field-input";
import { fieldsOf, parseJson, readInput } from "./fields";
import styles from "./inspector.module.css";

/** It checks nothing against the schema, so that you can see what an agent gets for bad input. */
export function ToolForm({ schema, onRun }: { schema: JsonSchema; onRun(input: unknown): void }): ReactNode {
  const fields = fieldsOf(schema);
  const [texts, setTexts] = useState<ReadonlyMap<string, string>>(new Map());
  const [edited, setEdited] = useState<string>();
  const [problem, setProblem] = useState("");
  const json = edited ?? (fields ? undefined : "{}");

  function withInput(use: (input: unknown) => void): void {
    try {
      use(json === undefined ? readInput(fields ?? [], texts) : parseJson(json, "The input"));
      setProblem("");
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  function toggle(): void {
    setProblem("");
    if (json === undefined) withInput((input) => setEdited(JSON.stringify(input, null, 2)));
    else setEdited(undefined);
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        withInput(onRun);
      }}
    >
      {json === undefined ? (
        fields?.map((field) => (
          <FieldInput
            key={field.name}
            field={field}
            text={texts.get(field.name) ?? ""}
            onChange={(text) => setTexts(new Map(texts).set(field.name, text))}
          />
        ))
      ) : (
        <textarea
          aria-label="Input as JSON"
          rows={5}
          spellCheck={false}
          value={json}
          onChange={(event) => setEdited(event.target.value)}
        />
      )}
      {problem && <p role="alert">{problem}</p>}
      <div className={styles.row}>
        <button type="submit" className={styles.primary}>
          Run
        </button>
        {fields && (
          <button type="button" onClick={toggle}>
            {json === undefined ? "Edit as JSON" : "Back to the form"}
          </button>
        )}
      </div>
    </form>
  );
}
