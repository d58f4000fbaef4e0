"use client";

import Link from "next/link";
import { type ReactNode, type SubmitEvent, startTransition, useActionState } from "react";
import { Field, Notice } from "@/components/site/field";
import { useToolMutation } from "@/components/webmcp";
import { addItem } from "@/lib/example/actions";
import type addToCart from "@/lib/webmcp/tools/shop/add-to-cart";
import styles from "./shop.module.css";

/** Refusals that are meant for agents, and after which nothing has run. */
const AGENTS_ONLY = ["tool_not_found", "consent_required", "rate_limited"];

/** Calls the tool that agents call. Without JavaScript, or with that tool off, the Server Action takes over. */
export function AddToCart({ productId, max }: { productId: string; max: number }): ReactNode {
  const [state, action, isPending] = useActionState(addItem, null);
  const add = useToolMutation<typeof addToCart>("add-to-cart");

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    add.mutate(
      { productId, quantity: Number(data.get("quantity")) },
      { onError: ({ code }) => AGENTS_ONLY.includes(code) && startTransition(() => action(data)) },
    );
  }

  const failure =
    add.error && !AGENTS_ONLY.includes(add.error.code) ? add.error : state?.status === "error" && state;
  return (
    <>
      <form action={action} onSubmit={submit} className={styles.add} data-webmcp-ignore>
        <input type="hidden" name="productId" value={productId} />
        <Field label="Quantity" name="quantity" type="number" min={1} max={max} defaultValue={1} required />
        <button type="submit" className="button" disabled={add.isPending || isPending}>
          Add to cart
        </button>
      </form>
      {add.isSuccess ? (
        <Notice>
          Added.{" "}
          <Link href="/cart" prefetch={false}>
            Go to your cart
          </Link>
        </Notice>
      ) : (
        failure && <Notice failed>{failure.message}</Notice>
      )}
    </>
  );
}
