import { readCart } from "@/lib/example/cart";
import { defineTool } from "@/lib/webmcp";

export default defineTool({
  name: "view-cart",
  title: "View the cart",
  description: "Shows the visitor's cart, with prices in euro cents, and their last order.",
  annotations: { readOnlyHint: true },
  // A remote client has no visitor cookie, and so no cart.
  remote: false,
  execute: (_input, { visitorId }) => readCart(visitorId),
});
