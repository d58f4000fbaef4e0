import { type Product, products } from "./products";

/** Lower-case words, with a plural's "s" dropped. */
function words(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/(?<=...)s$/, ""));
}

function score(product: Product, asked: string[]): number {
  const { name, category, notes, description, facts } = product;
  const named = words(name);
  const all = words([name, category, notes, description, ...Object.values(facts)].join(" "));
  // "Kenyan" finds Kenya and "choc" finds chocolatey, but a short word must match whole.
  const has = (known: string[], word: string): boolean =>
    known.some(
      (own) =>
        own === word ||
        (Math.min(own.length, word.length) > 3 && (own.startsWith(word) || word.startsWith(own))),
    );
  return asked.filter((word) => has(all, word)).length + asked.filter((word) => has(named, word)).length;
}

/** The products that match any word, best first. With no words, all of them. */
export function searchProducts(query: string): Product[] {
  const asked = words(query);
  return products
    .map((product) => ({ product, score: score(product, asked) }))
    .filter((hit) => hit.score > 0 || asked.length === 0)
    .sort((a, b) => b.score - a.score)
    .map((hit) => hit.product);
}
