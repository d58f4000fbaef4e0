import { describeOrder, placeOrder } from "@/lib/example/order";
import { defineTool } from "@/lib/webmcp";

export default defineTool({
  name: "place-order",
  title: "Place the order",
  description: "Orders everything in the cart, once the visitor has approved the total.",
  remote: false,
  invalidates: [["cart"]],
  confirm: (_input, { visitorId }) => describeOrder(visitorId),
  execute: (_input, { visitorId, summary }) => placeOrder(visitorId, summary),
});
