import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanMarkdown } from "@/lib/webmcp/content/sources/markdown/clean/clean";
import { FileFault } from "@/lib/webmcp/content/sources/markdown/fault";

const options = { firstLine: 1, link: (href) => href, include: () => "", param: () => "1.2" };
const md = (text) => cleanMarkdown(text, { ...options, mdx: false });
const mdx = (text) => cleanMarkdown(text, { ...options, mdx: true });

test.each([
  "## Tea\n\n- one\n  - two\n\n> a quote\n\n| a | b |\n| --- | --- |\n| `x\\|y` | 2 |",
  "```html\n<!-- kept -->\n<b>{x}</b> [a][b]\nimport a from 'a'\n```",
  "1. Step\n\n   ````md\n   ```js\n   a\n\n   ```\n   ````",
  "> ```js\n> a\n>\n> b\n> ```",
  "Use `<!-- x -->`, ``a ` b``, \\<b>, <https://example.com>, a < b > c and List<String>.",
  "import duties are due\n\nexport const prices, {a} and {{ b }}",
  "Term\n: Meaning[^1]\n\n[^1]: Note",
  "## Own {#anchor}",
])("plain Markdown is kept as it is: %j", (text) => {
  expect(md(text)).toBe(text);
});

test.each([
  ["a <!-- b\n\n```\nc\n```\n--> d\n\n[//]: # (e)", "a  d"],
  ["- a\n<!-- b -->\n- c", "- a\n- c"],
  ["Text:\n\n    <b>code</b>\n    more\n\nEnd", "Text:\n\n```\n<b>code</b>\nmore\n```\n\nEnd"],
  ['a<script>alert("<b>")</script><style>b{}</style>', "a"],
  ['<p onclick="x()">A <b>b </b><a href="/c d">c</a> <kbd>K</kbd></p>', "A **b** [c](/c%20d) `K`"],
  ['<h2 id="x">H</h2><img src="/a.png" alt="A">', "## H {#x}\n\n![A](/a.png)"],
  ["<ol>\n  <li>a\n  <li>b\n</ol>", "1. a\n1. b"],
  ["<table><tr><th>a</th></tr>\n<tr><td>b|c</td></tr></table>", "| a |\n| --- |\n| b\\|c |"],
  ["<details>\n  <summary>Q</summary>\n  <div>\n\n    A\n  </div>\n</details>", "**Q**\n\nA"],
  ["<!--\n\n    a\n    -->\nb", "b"],
  ["<pre><code>a &lt; b\n  c</code></pre>", "```\na < b\n  c\n```"],
  ["| a<br>b |", "| a b |"],
  ["&lt;i&gt; &copy; &amp;lt;", "\\<i\\> © \\&lt;"],
  ["[a][B], [`c`][] and [d]\n\n[b]: /b\n[`c`]: </c> 'C'", "[a](/b), [`c`](/c) and [d]"],
  ["> [!NOTE]\n> Hot\n{.wide}", "> **Note**\n>\n> Hot"],
  [":::tip[Soon]\nHot\n:::", "**Tip: Soon**\n\nHot"],
  ['{{% note title="Mind" %}}\nHot\n{{% /note %}}', "**Mind**\n\nHot"],
  ["{{< code-toggle />}}\n{{< code-toggle >}}\n# a\n{{< /code-toggle >}}", "```\n# a\n```"],
  ["{% highlight js %}\na\n{% endhighlight %}{% comment %}b{% endcomment %}", "```js\na\n```"],
  ['{{< new-in 0.9 >}} or {{% param "v" %}}', "New in 0.9 or 1.2"],
  ['{{< figure\n  src="/a.png"\n  alt="A" caption="B"\n>}}', "![A](/a.png) B"],
  ["`{{</* a */>}}`", "`{{< a >}}`"],
])("%j in Markdown becomes %j", (text, expected) => {
  expect(md(text)).toBe(expected);
});

test.each([
  ['import {\n  A,\n} from "a";\nimport "b.css"\n\nexport const c = {\n\n  d: "}",\n};\n\nText', "Text"],
  ["a {/* it's b */}{process.exit(1)}{' '}c", "a  c"],
  [
    '<Tabs>\n  <Tab label="One">\n    ## A\n    ```js\n    b\n    ```\n  </Tab>\n</Tabs>',
    "**One**\n\n## A\n\n```js\nb\n```",
  ],
  ["1. Do\n\n   <Note a={{ b: '>' }}>\n       This\n   </Note>\n2. Next", "1. Do\n\n   This\n\n2. Next"],
  ['<Card title="T" description="D" href="/p" />', "[T](/p): D"],
  ["$x_{i}$ costs $5{a} or $6\n\n$$\n\\frac{a}{b}\n$$", "$x_{i}$ costs $5 or $6\n\n$$ \\frac{a}{b} $$"],
  ["<A>one</A>\n<A>two</A>", "one\n\ntwo"],
  ["<Code lang='js' code={`a(\\`b\\`)`} />", "```js\na(`b`)\n```"],
  [
    "Text\n\n      - not code\n\n      ```js ins={1}\n      a\n      ```",
    "Text\n\n- not code\n\n```js\na\n```",
  ],
])("%j in MDX becomes %j", (text, expected) => {
  expect(mdx(text)).toBe(expected);
});

test("any mix of syntax is cleaned or refused, and its comments never come through", () => {
  const pieces = [
    "<A>",
    "</A>",
    "<li>",
    "</ul>",
    "<a href='x'>",
    "{",
    "}",
    "{{< a >}}",
    "{{< /a >}}",
    "[",
    "](b)",
    "]",
  ]
    .concat([
      "\n",
      "\n\n",
      "> ",
      "- ",
      "word",
      "&amp;",
      "|",
      ":::",
      "<code>",
      "</code>",
      "\ufdd00\ufdd1",
      "<br>",
    ])
    .concat(["<!-- unseen -->", "{/* unseen */}", "`kept`"]);
  let read = 0;
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" }),
      fc.boolean(),
      fc.constantFrom("", "First.\n\n"),
      (parts, isMdx, opening) => {
        try {
          const markdown = (isMdx ? mdx : md)(`${opening}${parts.join("")}`);
          expect(markdown.startsWith(opening.trim())).toBe(true);
          expect(markdown).not.toMatch(/unseen|[\ufdd0-\ufdd2]/);
          read += 1;
        } catch (cause) {
          if (!(cause instanceof FileFault)) throw cause;
        }
      },
    ),
    { seed: 3, numRuns: 3000 },
  );
  // Only what is never closed is a fault.
  expect(read).toBeGreaterThan(2400);
});
