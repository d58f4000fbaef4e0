import Link from "next/link";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Field, Notice } from "@/components/site/field";
import { useToolQuery } from "@/components/webmcp";
import type search from "@/lib/webmcp/tools/search";
import styles from "./overlays.module.css";
import { QueryProvider } from "./query-provider";

function Answers({ query }: { query: string }): ReactNode {
  const { data, isError } = useToolQuery<typeof search>("search", { query, limit: 3 });
  if (isError) return <Notice failed>The pages can't be searched just now.</Notice>;
  if (!data) return <p>Looking…</p>;
  if (data.results.length === 0) return <p>None of our pages mentions that.</p>;
  return data.results.map(({ path, title, snippet }) => (
    <div key={path} className={styles.answer}>
      <Link href={path} prefetch={false}>
        {title}
      </Link>
      <p>{snippet}</p>
    </div>
  ));
}

export default function SupportPanel({
  question,
  onClose,
}: {
  question: string;
  onClose(): void;
}): ReactNode {
  const [asked, setAsked] = useState("");
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.show(), []);

  return (
    <dialog
      ref={dialog}
      aria-label="Support"
      className={styles.panel}
      onClose={onClose}
      onKeyDown={(event) => event.key === "Escape" && dialog.current?.close()}
    >
      <h2>Support</h2>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setAsked(String(new FormData(event.currentTarget).get("question")).trim());
        }}
      >
        <Field label="Your question" name="question" defaultValue={question} required maxLength={200} />
        <div className="row">
          <button type="submit" className="button">
            Ask
          </button>
          <button type="button" className="button quiet" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </div>
      </form>
      <div aria-live="polite">
        <QueryProvider>{asked && <Answers query={asked} />}</QueryProvider>
      </div>
      <p className="note">
        Nobody is on the other end: the answers come from our pages. To reach a person,{" "}
        <Link href="/contact" prefetch={false} onClick={onClose}>
          send us a message
        </Link>
        .
      </p>
    </dialog>
  );
}
