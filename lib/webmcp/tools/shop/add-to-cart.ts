import { addToCart } from "@/lib/example/cart";
import { addition } from "@/lib/example/fields";
import { defineTool } from "@/lib/webmcp";

export default defineTool({
  name: "add-to-cart",
  title: "Add to the cart",
  description: "Adds a product to the visitor's cart, and returns the cart.",
  input: addition,
  remote: false,
  invalidates: [["cart"]],
  execute: (item, { visitorId }) => addToCart(visitorId, item),
});
