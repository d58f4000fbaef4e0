import { euros } from "./euros";
import type { Product } from "./products";

/** A product as an agent sees it. */
export function listing({ id, name, cents, size, notes }: Product): Record<string, string> {
  return { productId: id, name, price: euros(cents), size, notes, path: `/shop/${id}` };
}
