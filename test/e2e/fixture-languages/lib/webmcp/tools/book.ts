import { defineTool } from "@/lib/webmcp";

export default defineTool({
  name: "book",
  description: "Books a firing.",
  confirm: (_input, { site }) => (site.locale === "de" ? "Einen Brand buchen" : "Book a firing"),
  execute: (_input, { site }) => ({ locale: site.locale }),
});
