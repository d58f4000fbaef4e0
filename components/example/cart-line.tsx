import Link from "next/link";
import type { ReactNode } from "react";
import { useFormStatus } from "react-dom";
import { type Bill, MAX_QUANTITY } from "@/lib/example/bill";
import { euros } from "@/lib/example/euros";
import { ProductArt } from "./product-art";
import styles from "./shop.module.css";

interface Props {
  line: Bill["lines"][number];
  action(data: FormData): void;
}

function Stepper({ name, saved }: { name: string; saved: number }): ReactNode {
  // Counts on from the click that is still on its way.
  const quantity = Number(useFormStatus().data?.get("quantity") ?? saved);
  const setTo = (value: number, label: string, sign: string): ReactNode => (
    <button
      type="submit"
      name="quantity"
      value={value}
      aria-label={`${label} ${name}`}
      className="button quiet"
      disabled={value < 0 || value > MAX_QUANTITY}
    >
      {sign}
    </button>
  );
  return (
    <>
      {setTo(quantity - 1, "One fewer", "−")}
      <output aria-label={`Quantity of ${name}`}>{quantity}</output>
      {setTo(quantity + 1, "One more", "+")}
      {setTo(0, "Remove", "Remove")}
    </>
  );
}

export function CartLine({ line: { productId, name, quantity, cents }, action }: Props): ReactNode {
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
          <Stepper name={name} saved={quantity} />
        </form>
      </div>
    </li>
  );
}
