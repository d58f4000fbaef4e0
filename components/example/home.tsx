import Link from "next/link";
import type { ReactNode } from "react";
import { Markdown } from "@/components/content/markdown";
import { products } from "@/lib/example/products";
import type { Page } from "@/lib/webmcp/server";
import styles from "./home.module.css";
import { TERN } from "./product-art";
import { ProductGrid } from "./product-grid";

const SEA = ["#3f7a8c", "#24566e", "#16384d"];

function Harbour(): ReactNode {
  return (
    <svg viewBox="0 0 400 340" aria-hidden="true" className={styles.harbour}>
      <circle cx="215" cy="205" r="150" fill="#f2b45c" opacity=".3" />
      <circle cx="215" cy="205" r="105" fill="#d9531e" />
      <path d={TERN} transform="translate(132 88) scale(5)" fill="#faf7f1" />
      <path d={TERN} transform="translate(52 52) rotate(-10) scale(1.7)" fill="currentColor" />
      <path d={TERN} transform="translate(322 30) rotate(8) scale(1.1)" fill="currentColor" />
      {SEA.map((fill, row) => (
        <path
          key={fill}
          d={`M${-30 * row} ${240 + 32 * row}${"q40 22 80 0".repeat(6)}V340H-60Z`}
          fill={fill}
        />
      ))}
    </svg>
  );
}

/** The home page: the words of content/index.md, around a picture and a shelf. */
export function Home({ page }: { page: Page }): ReactNode {
  return (
    <div className={styles.home}>
      <header className={styles.hero}>
        <div className="stack">
          <h1>{page.title}</h1>
          <p className="lead">{page.description}</p>
          <div className="row">
            <Link href="/shop" prefetch={false} className="button">
              Browse the shop
            </Link>
            <Link href="/guides" prefetch={false} className="button quiet">
              Learn to brew
            </Link>
          </div>
        </div>
        <Harbour />
      </header>
      <section className="stack">
        <h2>On the roaster this week</h2>
        <ProductGrid products={products.slice(0, 4)} />
      </section>
      <article className="prose">
        <Markdown page={page} />
      </article>
    </div>
  );
}
