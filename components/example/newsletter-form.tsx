"use client";

import { type ReactNode, useActionState } from "react";
import { Field, Notice } from "@/components/site/field";
import { subscribe } from "@/lib/example/actions";
import { ExampleForm, field } from "./example-form";

export function NewsletterForm(): ReactNode {
  const [state, action, isPending] = useActionState(subscribe, null);
  if (state?.status === "success") return <Notice>{state.result.subscribed} is on the list.</Notice>;
  return (
    <ExampleForm {...{ state, action, isPending }} button="Subscribe">
      <Field label="Email" type="email" autoComplete="email" required {...field(state, "email")} />
      <label className="row">
        <input type="checkbox" name="offers" defaultChecked={Boolean(state?.values.offers)} />
        Also send me special offers
      </label>
    </ExampleForm>
  );
}
