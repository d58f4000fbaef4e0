import { db } from "../db";
import { type Failure, toolError } from "../webmcp";
import { billFor, type Item } from "./bill";
import { deleteAbandonedCarts, readCart } from "./cart";
import { euros } from "./euros";

export interface Receipt {
  orderNumber: number;
  total: string;
}

const emptyCart = toolError("The cart is empty, so there is nothing to order.", { code: "empty_cart" });
const cartChanged = toolError("The cart has changed, so nothing was ordered. Check it and order again.", {
  code: "cart_changed",
});

export async function describeOrder(visitorId: string): Promise<string | Failure> {
  const { count, summary } = await readCart(visitorId);
  return count > 0 ? summary : emptyCart;
}

/** Turns the cart into an order if it is still what `agreed` says. Otherwise throws a `toolError`. */
export async function placeOrder(visitorId: string, agreed: string | undefined): Promise<Receipt> {
  await deleteAbandonedCarts({ except: visitorId });
  return db().$transaction(async (transaction) => {
    // Of two orders at once, only one gets these rows. A throw puts them back.
    const items = await transaction.$queryRaw<Item[]>`
      DELETE FROM example_cart_line WHERE visitor_id = ${visitorId}
      RETURNING product_id AS "productId", quantity`;
    const { lines, count, totalCents, summary } = billFor(items);
    if (count === 0) throw emptyCart;
    if (summary !== agreed) throw cartChanged;
    const order = await transaction.order.create({ data: { visitorId, lines, totalCents, summary } });
    return { orderNumber: order.number, total: euros(totalCents) };
  });
}
