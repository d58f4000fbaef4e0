"use client";

import { type ReactNode, useActionState } from "react";
import { sendFeedback } from "./feedback-action";

export function Feedback(): ReactNode {
  const [state, action, isPending] = useActionState(sendFeedback, null);
  if (state?.status === "success") return <p role="status">Thank you.</p>;
  return (
    <form action={action}>
      <textarea name="message" aria-label="Message" defaultValue={state?.values.message} />
      <input name="website" hidden />
      <p role="alert">{state?.errors.message ?? state?.message}</p>
      <button type="submit" disabled={isPending}>
        Send
      </button>
    </form>
  );
}
