import Link from "next/link";
import type { ReactNode } from "react";
import { type Bill, MAX_QUANTITY } from "@/lib/example/bill";
import { euros } from "@/lib/example/products";
import { ProductArt } from "./product-art";
import styles from "./shop.module.css";

interface Props {
  line: Bill["lines"][number];
  action(data: FormData): void;
}

export function CartLine({ line: { productId, name, quantity, cents }, action }: Props): ReactNode {
  const setTo = (value: number, label: string, sign: string): ReactNode => (
    <button
      type="submit"
      name="quantity"
      value={value}
      aria-label={`${label} ${name}`}
      className="button quiet"
      disabled={value > MAX_QUANTITY}
    >
      {sign}
    </button>
  );
  return (
    <li className={styles.line}>
      <ProductArt product={{ id: productId, name }} />
      <div>
        <p className={styles.between}>
          <Link href={`/shop/${productId}`} prefetch={false}>
            {name}
          </Link>
          {euros(cents)}
        </p>
        <form action={action} className="row">
          <input type="hidden" name="productId" value={productId} />
          {setTo(quantity - 1, "One fewer", "−")}
          <output aria-label={`Quantity of ${name}`}>{quantity}</output>
          {setTo(quantity + 1, "One more", "+")}
          {setTo(0, "Remove", "Remove")}
        </form>
      </div>
    </li>
  );
}
