import fc from "fast-check";
import { expect, test } from "vitest";
import { createParser } from "@/lib/webmcp/content/markdown/parser";
import { toDocument } from "@/lib/webmcp/content/sources/contentstack/document";
import { htmlToMarkdown, jsonToMarkdown } from "@/lib/webmcp/content/sources/contentstack/markdown/rich-text";
import { contentstackSettings } from "@/lib/webmcp/core/settings/contentstack";
import { expectSoupIsRead } from "@/test/support/tag-soup";
import { field, node, type } from "./support/model";

const doc = (...children) => jsonToMarkdown(node("doc", children));
const p = (...children) => node("p", children);

test("the JSON editor's blocks and styles", () => {
  const row = (cell, ...texts) =>
    node(
      "tr",
      texts.map((text) => node(cell, [p(text)])),
    );
  const asset = { type: "asset", "asset-link": "https://example.com/a b.png", "asset-name": "a.png" };
  expect(
    doc(
      node("h2", ["Steep ", { text: "it", italic: true }]),
      p(
        "Use ",
        { text: "warm ", bold: true },
        { text: "a*b", inlineCode: true },
        ", ",
        node("a", ["here"], { url: "/tea" }),
        ".\nNext",
      ),
      p(""),
      node("ul", [
        node("li", [node("fragment", ["One"]), node("ol", [node("li", ["Deep"])])]),
        node("li", [p("Two")]),
      ]),
      node("blockquote", ["Said"]),
      node("code", ["if (a < b) {\n  go();\n}"], { language: "js" }),
      node("table", [node("thead", [row("th", "A", "B")]), node("tbody", [row("td", "1 | 2", "3")])]),
      node("reference", [""], { ...asset, "display-type": "display", alt: "A pot" }),
      p(node("reference", [""], { ...asset, "display-type": "download" })),
      node("hr", [""]),
      node("callout-plugin", [p("Kept")]),
    ),
  ).toBe(`## Steep *it*

Use **warm** \`a*b\`, [here](/tea).\\
Next

- One
  1. Deep
- Two

> Said

\`\`\`js
if (a < b) {
  go();
}
\`\`\`

| A | B |
| --- | --- |
| 1 \\| 2 | 3 |

![A pot](https://example.com/a%20b.png)

[a.png](https://example.com/a%20b.png)

***

Kept`);
});

test("the HTML editor's, without scripts, comments or script links", () => {
  const html = `<h2>Tea &amp; more</h2>
    <p>2 * 3&nbsp;&lt;b&gt; <b>bold</b><br>next<br></p><!-- note --><script>alert(1)</script>
    <ul>
      <li>One<ul><li>Deep</li></ul></li>
      <li><a href=" java\nscript:alert(1)">Two</a>
    </ul>
    <pre><code>a &lt; b\n\n\n  c</code></pre><img src="/a.png" alt="A [pot]">`;
  expect(htmlToMarkdown(html)).toBe(
    "## Tea & more\n\n2 \\* 3 \\<b> **bold**\\\nnext\n\n- One\n  - Deep\n- Two\n\n```\na < b\n\n\n  c\n```\n\n![A \\[pot\\]](/a.png)",
  );
});

test("tag soup loses no word, and shows no script", () => expectSoupIsRead(htmlToMarkdown));

test("an editor's text stays text, whatever Markdown it looks like", () => {
  const parser = createParser();
  const pieces = [..."\\`*_[]()<>#+-=~!&|:.{}^ \n", "a", "1", "amp;", "http://a.b", "    ", "\ufdd3link:a:"];
  const words = (text) => text.replace(/[\s\ufdd3]+/g, "");
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), (parts) => {
      const text = parts.join("");
      const shown = parser.render(doc(p(text))).replace(/<\/?p>|<br>/g, "");
      expect(words(shown)).toBe(words(parser.utils.escapeHtml(text)));
    }),
    { seed: 6, numRuns: 3000 },
  );
});

test("groups, global fields, modular blocks and plain fields, in the schema's order", () => {
  const schema = [
    field("title"),
    field("url"),
    field("seo", "global_field", { schema: [field("meta_description"), field("keywords")] }),
    field("price", "number", { display_name: "Price" }),
    field("roast", "text", { display_name: "Roast", enum: {}, multiple: true }),
    field("featured", "boolean"),
    field("notes"),
    field("farm", "group", { schema: [field("heading"), field("since", "isodate"), field("map", "link")] }),
    field("sections", "blocks", {
      blocks: [
        { uid: "hero", schema: [field("title"), field("copy"), field("photo", "file"), field("groups")] },
        { uid: "prose", schema: [field("md", "text", { field_metadata: { markdown: true } })] },
      ],
    }),
  ];
  const entry = {
    uid: "a",
    title: "Beans",
    url: "beans/",
    seo: { meta_description: "From one farm.", keywords: "cheap" },
    price: 12,
    roast: ["light", "dark"],
    featured: true,
    notes: "Internal",
    farm: { heading: "The farm", since: "1998-04-01T00:00:00.000Z", map: { title: "Map", href: "/map" } },
    sections: [
      {
        hero: {
          title: "Fresh",
          copy: "# One\nTwo",
          photo: { url: "/a.png", title: "Sacks", content_type: "image/png" },
        },
      },
      { hero: { title: "Members pay less", groups: "members" } },
      { prose: { md: "Some <b>bold</b> text.<!-- unsaid -->\r\n" } },
      { removed_block: { text: "Old" } },
    ],
  };
  const settings = contentstackSettings.parse({
    source: "contentstack",
    contentTypes: ["a"],
    omit: ["notes"],
  });
  expect(toDocument(entry, type("product", schema), settings)).toMatchObject({
    path: "/beans",
    description: "From one farm.",
    markdown: [
      "**Price:** 12",
      "**Roast:** light, dark",
      "## The farm",
      "**since:** 1998-04-01",
      "[Map](/map)",
      "## Fresh",
      "\\# One\\\nTwo",
      "![Sacks](/a.png)",
      "Some **bold** text.",
    ].join("\n\n"),
  });
});
