import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { CartView } from "@/components/example/cart-view";
import { billFor } from "@/lib/example/bill";
import { readCart } from "@/lib/example/cart";
import { visitorIdIn } from "@/lib/webmcp/server";

export const metadata: Metadata = { title: "Your cart", robots: { index: false } };

export default async function CartPage(): Promise<ReactNode> {
  const visitorId = visitorIdIn(await headers());
  return (
    <CartView rendered={visitorId ? await readCart(visitorId) : billFor([])} renderId={crypto.randomUUID()} />
  );
}
