import Link from "next/link";
import type { ReactNode } from "react";
import { euros } from "@/lib/example/euros";
import type { Product } from "@/lib/example/products";
import { ProductArt } from "./product-art";
import styles from "./shop.module.css";

export function ProductGrid({ products }: { products: readonly Product[] }): ReactNode {
  return (
    <ul className={styles.grid}>
      {products.map((product) => (
        <li key={product.id}>
          <ProductArt product={product} />
          <p className={styles.between}>
            <Link href={`/shop/${product.id}`} prefetch={false}>
              {product.name}
            </Link>
            {euros(product.cents)}
          </p>
          <p className="note">{product.notes}</p>
        </li>
      ))}
    </ul>
  );
}
