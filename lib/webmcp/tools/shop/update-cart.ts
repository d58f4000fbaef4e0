import { setQuantity } from "@/lib/example/cart";
import { change } from "@/lib/example/fields";
import { defineTool } from "@/lib/webmcp";

export default defineTool({
  name: "update-cart",
  title: "Change a quantity",
  description: "Sets how many of a product the cart holds, and returns the cart. 0 removes it.",
  input: change,
  remote: false,
  invalidates: [["cart"]],
  execute: (item, { visitorId }) => setQuantity(visitorId, item),
});
