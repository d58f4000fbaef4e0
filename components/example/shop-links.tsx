"use client";

import type { ReactNode } from "react";
import { NavLink } from "@/components/site/nav-link";
import { useCookie, writeCookie } from "@/components/site/use-cookie";
import { useAfterCall } from "@/components/webmcp";
import styles from "./overlays.module.css";

const COUNT_COOKIE = "cart_count";

/** Remembers the count, so that the header of a static page shows it with no request. */
export function showCartCount(count: number): void {
  writeCookie(COUNT_COOKIE, String(count), count > 0 ? undefined : 0);
}

export function ShopLinks(): ReactNode {
  const count = useCookie(COUNT_COOKIE);
  // The header is on every page, so it reads the cart tools' answers rather than load React Query.
  useAfterCall(({ tool, result }) => {
    if (tool.provider !== "shop" || !(result instanceof Object)) return;
    if ("count" in result) showCartCount(Number(result.count));
    else if ("orderNumber" in result) showCartCount(0);
  });

  return (
    <>
      <NavLink href="/shop">Shop</NavLink>
      <NavLink href="/cart">
        Cart <span aria-live="polite">{count && <span className={styles.count}>{count}</span>}</span>
      </NavLink>
    </>
  );
}
