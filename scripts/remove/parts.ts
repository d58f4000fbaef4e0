// What each removable part consists of. Its lines in shared files are marked there: see markers.ts.

export interface Part {
  /** Files and whole folders. `*` stands for any text within a name. */
  paths: string[];
  scripts?: string[];
  dependencies?: string[];
  /** Text to replace in the files that stay, where deleting a line will not do. */
  swaps?: { in: string[]; from: RegExp; to: string }[];
  /** Printed once the part is gone. */
  next?: string;
}

const below = (folder: string, names: string): string[] =>
  names.split(" ").map((name) => `${folder}/${name}`);

export const PLAIN_SITE = { name: "My site", description: "A site that AI agents can use." };

const HOME_PAGE = `---
title: Welcome
description: This site hands AI agents tools, so that they need not scrape its pages.
---

This page is \`content/index.md\`. Edit it, or add \`app/page.tsx\` to take its place.

## Make it yours

- Name the site in \`webmcp.config.ts\`.
- Add pages, as Markdown in \`content\` or as routes in \`app\`. Agents can search and read both.
- Add a tool, as one file in \`lib/webmcp/tools\`.
`;

const PLAIN_ICON = `<title>Site icon</title>
  <circle cx="16" cy="16" r="12" fill="none" stroke="#d9531e" stroke-width="8" />
`;

export const parts = {
  example: {
    // File by file where users are likely to put their own beside them.
    paths: [
      ...below("app/(site)", "(shop) contact newsletter"),
      "components/example",
      "content/about.md",
      ...below("content/guides", "index.md cold-brew.md espresso.md french-press.md pour-over.md"),
      ...below("content/guides", "troubleshooting.md water.md"),
      ...below("content/help", "index.md faq.md shipping.md subscriptions.md"),
      ...below("content/journal", "index.md price-of-a-bag.md resting-coffee.md winter-blend.md"),
      ...below("content/members", "index.md roast-profiles.md small-lots.md"),
      ...below("content/origins", "index.md colombia.md ethiopia.md kenya.md"),
      "docs/example*.md",
      "lib/example",
      ...below("lib/webmcp/tools/forms", "contact.ts newsletter.ts"),
      ...below("lib/webmcp/tools/shop", "add-to-cart.ts update-cart.ts view-cart.ts"),
      ...below("lib/webmcp/tools/shop", "member-cupping.ts place-order.ts product-search.ts"),
      "prisma/example.prisma",
      // test/adoption starts from the starter as it ships, which a site without the example no longer is.
      ...below("test", "example adoption e2e/example*.spec.ts e2e/*-example.spec.ts"),
    ],
    scripts: ["test:adoption"],
    swaps: [
      { in: ["webmcp.config.ts"], from: /"Tern & Ember"/, to: `"${PLAIN_SITE.name}"` },
      {
        in: ["webmcp.config.ts"],
        from: /"A small coffee roastery[^"]*"/,
        to: `"${PLAIN_SITE.description}"`,
      },
      { in: ["content/index.md"], from: /^[\s\S]*Tern & Ember[\s\S]*$/, to: HOME_PAGE },
      { in: ["app/icon.svg"], from: /<title>A bird before the sun[\s\S]*(?=<\/svg>)/, to: PLAIN_ICON },
    ],
    next: "Name your site in webmcp.config.ts. Its home page is content/index.md, and its icon app/icon.svg.",
  },
  auth: {
    paths: [
      ...below("app", "(auth) api/auth/token"),
      "components/auth",
      "docs/auth.md",
      "lib/auth",
      "prisma/auth.prisma",
      "scripts/create-admin.ts",
      ...below("test", "auth e2e/auth.spec.ts e2e/auth-*.spec.ts"),
    ],
    scripts: ["create-admin"],
    dependencies: ["better-auth"],
    swaps: [{ in: ["app"], from: /@\/components\/auth\/provider/, to: "@/components/webmcp" }],
    next: "Every caller is anonymous, and the console is shut, until you fill in lib/webmcp/viewer.ts. See docs/own-auth.md.",
  },
  contentstack: {
    paths: [
      "app/api/contentstack",
      "bench/contentstack*",
      "components/webmcp/use-cda-client.ts",
      ...below("docs", "contentstack*.md examples/contentstack"),
      ...below("lib/webmcp", "content/sources/contentstack core/settings/contentstack.ts"),
      "lib/webmcp/server/contentstack.ts",
      "prisma/contentstack.prisma",
      ...below("test", "contentstack */contentstack*"),
    ],
    scripts: ["test:contentstack"],
    dependencies: ["@contentstack/delivery-sdk"],
  },
  bench: {
    paths: ["bench", ...below("docs", "performance.md reliability.md")],
    scripts: ["bench"],
  },
} satisfies Record<string, Part>;

export type PartName = keyof typeof parts;

export const isPartName = (name: string): name is PartName => Object.hasOwn(parts, name);

export const PART_NAMES: PartName[] = Object.keys(parts).filter(isPartName);

/** A test for whether a file is, or is below, one of these paths. */
export function within(paths: string[]): (file: string) => boolean {
  const patterns = paths.map((path) => path.replace(/[^\w/*-]/g, "\\$&").replaceAll("*", "[^/]*"));
  const pattern = new RegExp(`^(?:${patterns.join("|")})(?:/|$)`);
  return (file) => pattern.test(file);
}
