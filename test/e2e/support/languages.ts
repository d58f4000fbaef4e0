import { readFileSync } from "node:fs";

/** The site of docs/languages.md: two languages, mostly hand-written, behind a proxy that covers every page. */
export const languages = {
  name: "languages",
  kitOnly: true,
  overlays: ["test/e2e/fixture-languages"],
  files: {
    "app/(content)": null,
    "app/tokens.css": readFileSync("app/tokens.css", "utf8"),
    "app/base.css": readFileSync("app/base.css", "utf8"),
  },
};

export const ENGLISH = [
  "/en",
  "/en/about",
  "/en/glazes",
  "/en/plans",
  "/en/plans/studio",
  "/en/pricing",
  "/en/quote",
];

export const PRICING = "## Rates {#rates}\n\nA shelf costs twelve shillings.\n\nNo tax is added.";

export const pathsIn = ({ pages }) =>
  pages.flatMap((page) => [page.path, ...pathsIn({ pages: page.children ?? [] })]);
