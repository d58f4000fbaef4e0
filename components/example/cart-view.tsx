"use client";

import Link from "next/link";
import { type ReactNode, useActionState, useEffect } from "react";
import { Notice } from "@/components/site/field";
import { useToolQuery } from "@/components/webmcp";
import { submitCart } from "@/lib/example/actions";
import { FREE_SHIPPING_CENTS } from "@/lib/example/bill";
import type { Cart } from "@/lib/example/cart";
import { euros } from "@/lib/example/euros";
import type viewCart from "@/lib/webmcp/tools/shop/view-cart";
import { CartLine } from "./cart-line";
import styles from "./shop.module.css";
import { showCartCount } from "./shop-links";

/** Back shows a render again, after the cart may have changed. These renders no longer stand in for a read. */
const outgrown = new Set<string>();

/** Starts from what the server rendered, and reads again whenever a tool that `invalidates` "cart" has run. */
export function CartView({ rendered, renderId }: { rendered: Cart; renderId: string }): ReactNode {
  const [state, action, isPending] = useActionState(submitCart, null);
  const {
    data: cart = rendered,
    isStale,
    isError,
  } = useToolQuery<typeof viewCart>(
    "view-cart",
    {},
    {
      queryKey: ["cart", renderId],
      initialData: outgrown.has(renderId) ? undefined : rendered,
      staleTime: Infinity,
    },
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new cart outgrows the render, as leaving does.
  useEffect(() => () => void outgrown.add(renderId), [renderId, cart]);
  useEffect(() => {
    if (!isStale) showCartCount(cart.count);
  }, [isStale, cart.count]);

  return (
    <div className="stack">
      <h1>Your cart</h1>
      {state?.status === "error" && <Notice failed>{state.message}</Notice>}
      {isError && <Notice failed>Your cart may have changed. Reload the page to see it.</Notice>}
      {cart.count === 0 ? (
        <>
          <p className="lead">Your cart is empty.</p>
          <div className="row">
            <Link href="/shop" prefetch={false} className="button">
              Browse the shop
            </Link>
          </div>
        </>
      ) : (
        <div className={styles.columns}>
          <ul className={styles.lines}>
            {cart.lines.map((line) => (
              <CartLine key={line.productId} line={line} action={action} />
            ))}
          </ul>
          <form action={action} className={`stack ${styles.box}`}>
            <input type="hidden" name="summary" value={cart.summary} />
            <dl className={styles.facts}>
              <div>
                <dt>Shipping, free from {euros(FREE_SHIPPING_CENTS)}</dt>
                <dd>{euros(cart.shippingCents)}</dd>
              </div>
              <div>
                <dt>Total</dt>
                <dd>
                  <strong>{euros(cart.totalCents)}</strong>
                </dd>
              </div>
            </dl>
            <button type="submit" className="button" disabled={isPending}>
              Place order
            </button>
            <p className="note">This shop is an example: nothing is charged, and nothing is sent.</p>
          </form>
        </div>
      )}
      <div role="status">
        {cart.lastOrder && (
          <div className={`stack ${styles.box}`}>
            <h2>Thank you for order {cart.lastOrder.number}</h2>
            <p className={styles.summary}>{cart.lastOrder.summary}</p>
          </div>
        )}
      </div>
    </div>
  );
}
