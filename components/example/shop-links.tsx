"use client";

import { type ReactNode, useEffect } from "react";
import { NavLink } from "@/components/site/nav-link";
import { useCookie, writeCookie } from "@/components/site/use-cookie";
import { useRuntime } from "@/components/webmcp/runtime-context";
import type { CallReport } from "@/lib/webmcp/browser/types";
import styles from "./overlays.module.css";

const COUNT_COOKIE = "cart_count";

/** Remembers the count, so that the header of a static page shows it with no request. */
export function showCartCount(count: number): void {
  writeCookie(COUNT_COOKIE, String(count), count > 0 ? undefined : 0);
}

/** The header is on every page, so it reads the cart tools' answers rather than load React Query. */
function followCall(call?: CallReport): void {
  const { count, orderNumber } = Object(call?.result);
  if (call?.tool.provider === "shop" && (count !== undefined || orderNumber)) showCartCount(count ?? 0);
}

export function ShopLinks(): ReactNode {
  const { listeners } = useRuntime();
  const count = useCookie(COUNT_COOKIE);
  useEffect(() => {
    listeners.add(followCall);
    return () => void listeners.delete(followCall);
  }, [listeners]);

  return (
    <>
      <NavLink href="/shop">Shop</NavLink>
      <NavLink href="/cart">
        Cart <span aria-live="polite">{count && <span className={styles.count}>{count}</span>}</span>
      </NavLink>
    </>
  );
}
