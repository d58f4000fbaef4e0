"use client";

import Link from "next/link";
import { type ReactNode, useActionState } from "react";
import { Field, Notice } from "@/components/site/field";
import { signInAction, signUpAction } from "@/lib/auth/actions";
import { PASSWORD_LENGTH } from "@/lib/auth/rules";

/** Signs in or, with `isNew`, up. It is no tool: an agent is never asked for a password. */
export function EntryForm({ isNew, next }: { isNew?: boolean; next: string }): ReactNode {
  const [state, action, isPending] = useActionState(isNew ? signUpAction : signInAction, null);
  const errorAt = (field: string): string | undefined => (state?.field === field ? state.message : undefined);
  return (
    <form action={action} className="stack">
      {state && <Notice failed>{state.field ? "Please check the marked field." : state.message}</Notice>}
      <input type="hidden" name="next" value={next} />
      {isNew && (
        <Field
          label="Name"
          name="name"
          autoComplete="name"
          required
          defaultValue={state?.name}
          error={errorAt("name")}
        />
      )}
      <Field
        label="Email"
        name="email"
        type="email"
        autoComplete="username"
        required
        defaultValue={state?.email}
        error={errorAt("email")}
      />
      <Field
        label="Password"
        name="password"
        type="password"
        autoComplete={isNew ? "new-password" : "current-password"}
        required
        hint={isNew ? `At least ${PASSWORD_LENGTH.min} characters.` : undefined}
        error={errorAt("password")}
      />
      <div className="row">
        <button type="submit" className="button" disabled={isPending}>
          {isNew ? "Create account" : "Sign in"}
        </button>
        <Link href={{ pathname: isNew ? "/sign-in" : "/sign-up", query: { next } }} prefetch={false}>
          {isNew ? "I have an account" : "Create an account"}
        </Link>
      </div>
    </form>
  );
}
