import { defineContext } from "@/lib/webmcp";

export default defineContext({
  name: "shipping",
  description: "Gives the order value from which shipping is free.",
  resolve: ({ site }) => ({ freeFrom: 40, currency: site.key === "uk" ? "GBP" : "EUR" }),
});
