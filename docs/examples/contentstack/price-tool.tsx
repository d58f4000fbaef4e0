"use client";

import { useWebMcpTool } from "@/components/webmcp";
import { useCdaClient } from "@/components/webmcp/use-cda-client";

export function PriceTool({ uid }: { uid: string }): null {
  const createCdaClient = useCdaClient();
  useWebMcpTool({
    name: "get-price",
    description: "Gives the current price of the product on this page.",
    annotations: { readOnlyHint: true },
    async execute(_, context) {
      const cda = await createCdaClient(context);
      const product = await cda.entry<{ price: number }>("product", uid);
      return { price: product?.price };
    },
  });
  return null;
}
