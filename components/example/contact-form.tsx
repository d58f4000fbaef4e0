"use client";

import { type ReactNode, useActionState } from "react";
import { Field, Notice } from "@/components/site/field";
import { sendMessage } from "@/lib/example/actions";
import { ExampleForm, field } from "./example-form";

export function ContactForm(): ReactNode {
  const [state, action, isPending] = useActionState(sendMessage, null);
  if (state?.status === "success")
    return <Notice>Thank you. Your reference is {state.result.reference}.</Notice>;
  return (
    <ExampleForm {...{ state, action, isPending }} button="Send message">
      <Field label="Name" autoComplete="name" required {...field(state, "name")} />
      <Field label="Email" type="email" autoComplete="email" required {...field(state, "email")} />
      <Field label="Order number (optional)" inputMode="numeric" {...field(state, "orderNumber")} />
      <Field label="Message" rows={6} required {...field(state, "message")} />
    </ExampleForm>
  );
}
