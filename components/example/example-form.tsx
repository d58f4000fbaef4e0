import type { ReactNode } from "react";
import { Notice } from "@/components/site/field";
import type { FormState } from "@/lib/webmcp/server";

interface Props {
  state: FormState;
  action(data: FormData): void;
  isPending: boolean;
  button: string;
  children: ReactNode;
}

/** What the two forms share: the error, the honeypot and the button. */
export function ExampleForm({ state, action, isPending, button, children }: Props): ReactNode {
  return (
    <form action={action} className="stack" data-webmcp-ignore>
      {state?.status === "error" && <Notice failed>{state.message}</Notice>}
      {children}
      <input name="website" aria-label="Leave this empty" autoComplete="off" hidden />
      <div className="row">
        <button type="submit" className="button" disabled={isPending}>
          {button}
        </button>
      </div>
    </form>
  );
}

/** Gives a field its name, its error, and what was typed before a failed submit. */
export function field(
  state: FormState,
  name: string,
): { name: string; defaultValue?: string; error?: string } {
  return { name, defaultValue: state?.values[name]?.toString(), error: state?.errors[name] };
}
