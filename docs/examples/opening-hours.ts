import { z } from "zod";
import { defineTool, toolError } from "@/lib/webmcp";

export default defineTool({
  name: "opening-hours",
  description: "Says when the shop is open on a day of the week.",
  input: z.object({ day: z.enum(["mon", "tue", "wed", "thu", "fri", "sat", "sun"]) }),
  annotations: { readOnlyHint: true },
  execute: ({ day }) => (day === "sun" ? toolError("Closed on Sundays.") : { opens: 9, closes: 17 }),
});
