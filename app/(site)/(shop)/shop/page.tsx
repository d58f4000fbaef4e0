import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProductGrid } from "@/components/example/product-grid";
import { products } from "@/lib/example/products";

const description = "Five coffees, sold as whole beans, and the two things we would not brew without.";

export const metadata: Metadata = { title: "Shop", description };

export default function ShopPage(): ReactNode {
  return (
    <div className="stack">
      <h1>Shop</h1>
      <p className="lead">{description}</p>
      <ProductGrid products={products} />
    </div>
  );
}
