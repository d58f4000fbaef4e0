import { z } from "zod";
import { defineForm } from "@/lib/webmcp";

export default defineForm({
  name: "feedback",
  title: "Send feedback",
  description: "Sends the visitor's feedback to the site's team.",
  input: z.object({ message: z.string().min(1, "Write a message.").max(2000) }),
  humanFields: z.object({ website: z.string().max(0).optional() }),
  submit: ({ message }) => ({ characters: message.length }),
});
