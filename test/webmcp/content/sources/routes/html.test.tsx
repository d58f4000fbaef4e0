import fc from "fast-check";
import { type ReactNode, Suspense } from "react";
import { renderToReadableStream, renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { createParser } from "@/lib/webmcp/content/markdown/parser";
import { readHtml } from "@/lib/webmcp/content/sources/routes/html/read";
import { expectSoupIsRead } from "@/test/support/tag-soup";

const textOf = (html: string) => readHtml(html, "/shop/tea").markdown;

test.each([
  "<nav>x</nav>",
  '<div role="navigation">x</div>',
  "<footer>x</footer>",
  "<script>x</script><style>x</style><noscript>x</noscript>",
  "<template><p>x</p></template>",
  "<p hidden>x</p><p inert>x</p><p popover>x</p><dialog>x</dialog>",
  '<p aria-hidden="true">x</p>',
  '<p style="color:red;display: none">x</p><p class="a hidden">x</p>',
  "<div data-webmcp-ignore><h2>x</h2></div>",
  '<input value="x"><textarea>x</textarea><select><option>x</option></select><button>x</button>',
  "<div contenteditable>x</div>",
  "<svg><title>x</title><text>x</text></svg>",
  '<img src="/x.png" alt=""><!-- x -->',
])("%s is left out, with or without <main>", (part) => {
  expect(textOf(`<main><p>Kept</p>${part}</main>`)).toBe("Kept");
  expect(textOf(`<body><p>Kept</p>${part}</body>`)).toBe("Kept");
});

test.each([
  ["<header>Site</header><p>Banner</p><main><header>Own</header></main>", "Own"],
  ["<header>Site</header><article><header>A</header><footer>B</footer></article>", "A\n\nB"],
  ["<div hidden><main>x</main></div><p>Beside</p>", ""],
  ['<p class="hidden md:block" aria-hidden="false">Wide</p>', "Wide"],
  [
    '<h3><button>Why?</button></h3><div><button aria-expanded="false">How?</button></div>',
    "### Why?\n\nHow?",
  ],
  ['<h2 id="a">One<br>two</h2><p>5<!-- -->0 &amp; <b>more</b>.</p>', "## One two {#a}\n\n50 & **more**."],
  ["<p><span>Pro</span><span>$9</span></p><p><span>H</span><span>i</span></p>", "Pro $9\n\nHi"],
  ["<ol><li>A<ul><li>B</li></ul></li><li>C</li></ol>", "1. A\n\n   - B\n1. C"],
  ["<table><tr><th>A</th></tr><tr><td>1|2</td></tr></table>", "| A |\n| --- |\n| 1\\|2 |"],
  ["<table><tr><td><pre>a\nb</pre>or c</td></tr></table>", "| `a b` or c |\n| --- |"],
  ["<dl><dt>A</dt><dd>B</dd></dl>", "A\n: B"],
  ['<pre><code class="language-js">a *b*\n\n\n  c</code></pre>', "```js\na *b*\n\n\n  c\n```"],
  ["<p><code>a_b *c*</code></p>", "`a_b *c*`"],
  ['<a href="mug#top">A</a> <a href="javascript:x()">B</a>', "[A](/shop/mug#top) B"],
  ['<a href="/a"><h3 id="c">Card</h3><p>Text</p></a>', "### [Card](/a) {#c}\n\nText"],
  ['<img alt="Mug" src="/_next/image?url=%2Fmug.png&w=64">', "![Mug](/mug.png)"],
])("%s reads as %j", (html, markdown) => expect(textOf(html)).toBe(markdown));

test("a page's text stays text", () => {
  const parser = createParser();
  const pieces = fc.constantFrom(..."#*_`[]()<>!&;:|~-+=.\\{} a1", "&amp;", "---", "1. ", "{#a}", "[a](b)");
  const texts = fc.array(pieces, { maxLength: 12 }).map((all) => all.join("").replace(/ +/g, " ").trim());
  fc.assert(
    fc.property(texts.filter(Boolean), (text) => {
      const markdown = textOf(renderToStaticMarkup(<p>{text}</p>));
      expect(parser.render(markdown)).toBe(`<p>${parser.utils.escapeHtml(text)}</p>\n`);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("tag soup loses no word, and shows no script", () => expectSoupIsRead(textOf));

async function Late({ children }: { children: ReactNode }) {
  await new Promise((resolve) => setTimeout(resolve, 20));
  return children;
}

test("streamed parts stand where a browser puts them, and no fallback remains", async () => {
  const late = (children: ReactNode, fallback: ReactNode = <p>Loading</p>) => (
    <Suspense fallback={fallback}>
      <Late>{children}</Late>
    </Suspense>
  );
  const row = (text: string) => (
    <tr>
      <td>{text}</td>
    </tr>
  );
  const stream = await renderToReadableStream(
    <>
      <main>
        <p>One</p>
        {late(
          <div>Two{late(<p>Three</p>)}</div>,
          <Suspense>
            <p>Loading</p>
          </Suspense>,
        )}
        <table>
          <tbody>{late(row("Four"), row("Loading"))}</tbody>
        </table>
        <div data-webmcp-ignore>{late(<p>Ignored</p>)}</div>
        <p>Five</p>
      </main>
      <footer>{late(<p>Footer</p>)}</footer>
    </>,
  );
  const html = await new Response(stream).text();
  expect(html).toContain('<div hidden id="S:');
  expect(textOf(html)).toBe("One\n\nTwo\n\nThree\n\n| Four |\n| --- |\n\nFive");
});

test("a part that renders only in the browser leaves no fallback", () => {
  expect(textOf("<main>A <!--$!--><template></template>Loading<!--/$-->B</main>")).toBe("A B");
});

test.each([
  ['<body><div hidden><meta name="robots" content="nofollow, NOINDEX"></div></body>', "noindex"],
  ['<meta name="robots" content="none">', "noindex"],
  ['<meta http-equiv="refresh" content="1;url=/a">', "redirect"],
  ["<body data-webmcp-ignore>A</body>", "excluded"],
  [`<p>${"a".repeat(2_000_001)}</p>`, "size"],
])("page %# is refused", (html, reason) => expect(readHtml(html, "/")).toBe(reason));

test("metadata is found in the body too, and not in a drawing", () => {
  const html = `<svg><title>Icon</title></svg><div hidden><title>Tea</title><meta name="description" content="Hot">
    <meta name="robots" content="index, max-image-preview:none"></div>`;
  expect(readHtml(html, "/")).toMatchObject({ title: "Tea", description: "Hot" });
});
