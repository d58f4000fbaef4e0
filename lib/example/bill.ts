import { euros } from "./euros";
import { findProduct } from "./products";

export const MAX_QUANTITY = 20;
export const FREE_SHIPPING_CENTS = 4000;
const SHIPPING_CENTS = 450;

export interface Item {
  productId: string;
  quantity: number;
}

export interface Bill {
  lines: { productId: string; name: string; quantity: number; cents: number }[];
  count: number;
  shippingCents: number;
  totalCents: number;
  /** The whole bill in words. An order is placed only if this is what the visitor agreed to. */
  summary: string;
}

/** Prices a cart. A product that has left the shop is left out. */
export function billFor(items: readonly Item[]): Bill {
  const lines = items
    .toSorted((a, b) => a.productId.localeCompare(b.productId))
    .flatMap(({ productId, quantity }) => {
      const product = findProduct(productId);
      return product ? [{ productId, name: product.name, quantity, cents: product.cents * quantity }] : [];
    });
  const count = lines.reduce((sum, line) => sum + line.quantity, 0);
  const goodsCents = lines.reduce((sum, line) => sum + line.cents, 0);
  const shippingCents = count > 0 && goodsCents < FREE_SHIPPING_CENTS ? SHIPPING_CENTS : 0;
  const totalCents = goodsCents + shippingCents;
  const summary = [
    `Order ${count} ${count === 1 ? "item" : "items"} for ${euros(totalCents)}`,
    "",
    ...lines.map((line) => `${line.quantity} × ${line.name}: ${euros(line.cents)}`),
    `Shipping: ${euros(shippingCents)}`,
  ].join("\n");
  return { lines, count, shippingCents, totalCents, summary };
}
