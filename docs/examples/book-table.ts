import { z } from "zod";
import { defineTool } from "@/lib/webmcp";

export default defineTool({
  name: "book-table",
  description: "Books a table for the signed-in visitor.",
  input: z.object({ day: z.iso.date(), guests: z.int().min(1).max(8).default(2) }),
  access: "signed-in",
  invalidates: [["bookings"]],
  confirm: ({ day, guests }) => `Book a table for ${guests} on ${day}`,
  execute: ({ day, guests }, { viewer }) => ({ day, guests, bookedBy: viewer.id }),
});
