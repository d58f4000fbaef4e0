import { expect, test } from "vitest";
import { compileInBackground, compileSnapshot } from "@/lib/webmcp/content/compile";

test("compiling in the background lets other work run, and gives the same bytes", async () => {
  const pages = ["a", "b"].map((name) => ({
    path: `/${name}`,
    origin: name,
    title: name,
    markdown: "## Tea",
  }));
  const site = { locale: "en", prefix: "" };
  const order = [];
  setTimeout(() => order.push("other work"));
  const bytes = await compileInBackground(pages, site);
  expect(order).toEqual(["other work"]);
  expect(bytes).toEqual(compileSnapshot(pages, site));
});
