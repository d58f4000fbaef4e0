import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { AddToCart } from "@/components/example/add-to-cart";
import { ProductArt } from "@/components/example/product-art";
import styles from "@/components/example/shop.module.css";
import { WebMcpContext } from "@/components/webmcp";
import { MAX_QUANTITY } from "@/lib/example/bill";
import { euros } from "@/lib/example/euros";
import { listing } from "@/lib/example/listing";
import { findProduct, products } from "@/lib/example/products";

interface Props {
  params: Promise<{ id: string }>;
}

// Otherwise each made-up address would leave a cached 404 on the disk.
export const dynamicParams = false;

export function generateStaticParams(): { id: string }[] {
  return products.map(({ id }) => ({ id }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name, description } = findProduct((await params).id) ?? notFound();
  return { title: name, description };
}

export default async function ProductPage({ params }: Props): Promise<ReactNode> {
  const product = findProduct((await params).id) ?? notFound();
  const { id, name, description, cents, size, notes, facts, guide } = product;
  return (
    <article className={styles.columns}>
      <WebMcpContext
        name="product"
        description="Gives the product on this page."
        data={{ ...listing(product), description, facts }}
      />
      <ProductArt product={product} />
      <div className="stack">
        <h1>{name}</h1>
        <p className="lead">{description}</p>
        <p>
          <strong>{euros(cents)}</strong> · {size}
        </p>
        <AddToCart productId={id} max={MAX_QUANTITY} />
        <dl className={styles.facts}>
          {Object.entries({ Notes: notes, ...facts }).map(([term, value]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <p>
          <Link href={guide.path} prefetch={false}>
            {guide.title}
          </Link>
        </p>
      </div>
    </article>
  );
}
