import { z } from "zod";
import { db } from "@/lib/db";
import { email, honeypot } from "@/lib/example/fields";
import { defineForm } from "@/lib/webmcp";

export default defineForm({
  name: "newsletter",
  title: "Join the newsletter",
  description: "Subscribes the visitor to the monthly newsletter.",
  consent: "marketing",
  input: z.object({ email, offers: z.boolean().default(false).describe("Also send special offers.") }),
  humanFields: honeypot,
  confirm: ({ email, offers }) =>
    `Send the monthly newsletter to ${email}, ${offers ? "with" : "without"} special offers.`,
  // The answer is the same for an address that is already on the list, so it tells nobody who is.
  submit: async (input) => {
    await db().subscriber.upsert({ where: { email: input.email }, create: input, update: input });
    return { subscribed: input.email };
  },
});
