"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { defineForm } from "../webmcp";
import { type FormState, formAction } from "../webmcp/server";
import contact from "../webmcp/tools/forms/contact";
import newsletter from "../webmcp/tools/forms/newsletter";
import { addToCart, setQuantity } from "./cart";
import { addition, change } from "./fields";
import { placeOrder } from "./order";

export const sendMessage = formAction(contact);
export const subscribe = formAction(newsletter);

// These three forms are not under tools/, so agents never see them and no toggle closes the shop to people.
const add = formAction(
  defineForm({
    name: "cart-add",
    description: "Adds a product to the cart.",
    input: addition,
    submit: (item, { visitorId }) => addToCart(visitorId, item),
  }),
);
const update = formAction(
  defineForm({
    name: "cart-update",
    description: "Changes a quantity in the cart.",
    input: change,
    submit: (item, { visitorId }) => setQuantity(visitorId, item),
  }),
);
const order = formAction(
  defineForm({
    name: "cart-order",
    description: "Orders the cart, if it is still the one that the page showed.",
    input: z.object({ summary: z.string() }),
    submit: ({ summary }, { visitorId }) => placeOrder(visitorId, summary),
  }),
);

export async function addItem(previous: FormState, data: FormData): Promise<FormState> {
  const state = await add(previous, data);
  return state?.status === "success" ? redirect("/cart") : state;
}

/** Serves every form on the cart's page, which has one place for their errors. */
export async function submitCart(previous: FormState, data: FormData): Promise<FormState> {
  const state = await (data.has("summary") ? order : update)(previous, data);
  refresh();
  return state;
}
