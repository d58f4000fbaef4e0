import { z } from "zod";
import { listing } from "@/lib/example/listing";
import { searchProducts } from "@/lib/example/product-search";
import { CATEGORIES } from "@/lib/example/products";
import { defineTool } from "@/lib/webmcp";

export default defineTool({
  name: "product-search",
  title: "Search products",
  description: "Finds products by name, origin, flavour or brewing method. With no query, lists them all.",
  input: z.object({ query: z.string().max(200).default(""), category: z.enum(CATEGORIES).optional() }),
  annotations: { readOnlyHint: true },
  execute: ({ query, category }) => ({
    products: searchProducts(query)
      .filter((product) => !category || product.category === category)
      .map(listing),
  }),
});
