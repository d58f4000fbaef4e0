import { z } from "zod";
import { defineTool } from "@/lib/webmcp";
import { createCdaClient } from "@/lib/webmcp/server/contentstack";

interface Product {
  title: string;
  url: string;
  price: number;
}

export default defineTool({
  name: "find-products",
  description: "Finds products by name, the cheapest first.",
  input: z.object({ name: z.string().max(100), maxPrice: z.number().optional() }),
  annotations: { readOnlyHint: true, untrustedContentHint: true },
  async execute({ name, maxPrice }, context) {
    const products = await createCdaClient(context).entries<Product>("product", {
      contains: { title: name },
      between: { price: [undefined, maxPrice] },
      sort: "price",
      limit: 10,
    });
    return { products: products.map(({ title, url, price }) => ({ title, url, price })) };
  },
});
