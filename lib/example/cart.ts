import { db } from "../db";
import { type Failure, toolError } from "../webmcp";
import { type Bill, billFor, type Item, MAX_QUANTITY } from "./bill";

export interface Cart extends Bill {
  lastOrder?: { number: number; summary: string; placedAt: string };
}

export async function readCart(visitorId: string): Promise<Cart> {
  const [items, order] = await Promise.all([
    db().cartLine.findMany({ where: { visitorId } }),
    db().order.findFirst({ where: { visitorId }, orderBy: { number: "desc" } }),
  ]);
  if (!order) return billFor(items);
  const { number, summary, createdAt } = order;
  return { ...billFor(items), lastOrder: { number, summary, placedAt: createdAt.toISOString() } };
}

export async function addToCart(visitorId: string, { productId, quantity }: Item): Promise<Cart | Failure> {
  // One statement, so that the limit holds when two calls add at once.
  const added = await db().$executeRaw`
    INSERT INTO example_cart_line AS line (visitor_id, product_id, quantity)
    VALUES (${visitorId}, ${productId}, ${quantity})
    ON CONFLICT (visitor_id, product_id) DO UPDATE SET quantity = line.quantity + excluded.quantity
    WHERE line.quantity + excluded.quantity <= ${MAX_QUANTITY}`;
  if (added) return readCart(visitorId);
  return toolError(`A cart holds at most ${MAX_QUANTITY} of each product, so nothing was added.`, {
    code: "too_many",
  });
}

export async function setQuantity(visitorId: string, { productId, quantity }: Item): Promise<Cart> {
  const line = { visitorId, productId };
  if (quantity === 0) await db().cartLine.deleteMany({ where: line });
  else {
    await db().cartLine.upsert({
      where: { visitorId_productId: line },
      create: { ...line, quantity },
      update: { quantity },
    });
  }
  return readCart(visitorId);
}

/** The visitor's cookie ends with the browser's session, so nobody comes back for most carts. */
export async function deleteAbandonedCarts({ except }: { except: string }): Promise<void> {
  await db().$executeRaw`
    DELETE FROM example_cart_line WHERE visitor_id <> ${except} AND visitor_id IN (
      SELECT visitor_id FROM example_cart_line
      GROUP BY visitor_id HAVING max(created_at) < now() - interval '30 days')`;
}
