import { z } from "zod";
import { db } from "@/lib/db";
import { email, honeypot, text } from "@/lib/example/fields";
import { defineForm } from "@/lib/webmcp";

export default defineForm({
  name: "contact",
  title: "Send a message",
  description: "Sends the roastery a message from the visitor.",
  input: z.object({
    name: text(100, "Enter your name."),
    email,
    orderNumber: z.int("Enter the number alone, such as 12.").min(1).max(999_999_999).optional(),
    message: text(2000, "Write a message."),
  }),
  humanFields: honeypot,
  submit: async (input) => {
    const { id } = await db().message.create({ data: input });
    return { reference: id };
  },
});
