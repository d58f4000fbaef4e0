import { z } from "zod";
import { MAX_QUANTITY } from "./bill";
import { products } from "./products";

const productId = z.enum(products.map((product) => product.id));
const quantity = z.int().max(MAX_QUANTITY);

export const addition = z.object({ productId, quantity: quantity.min(1).default(1) });
export const change = z.object({ productId, quantity: quantity.min(0) });

/** Zod's own email check would put a long pattern into every page's manifest. */
export const email = z
  .string("Enter your email address.")
  .trim()
  .toLowerCase()
  .max(254)
  .refine((value) => z.regexes.html5Email.test(value), "Enter an address like name@example.com.")
  .meta({ format: "email" });

export function text(max: number, missing: string): z.ZodString {
  return z
    .string(missing)
    .trim()
    .min(1, missing)
    .max(max, `Use at most ${max} characters.`)
    .refine((value) => !value.includes("\0"), "Remove the NUL character, which cannot be stored.");
}

/** People never see this field, and spam robots fill in everything. */
export const honeypot = z.object({ website: z.string().max(0).optional() });
