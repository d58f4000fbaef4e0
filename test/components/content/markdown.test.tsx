import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Markdown } from "@/components/content/markdown";
import { startSite } from "@/test/support/content";

const render = (markdown) => renderToStaticMarkup(<Markdown page={{ markdown }} />);

test("whatever a source yields, it cannot inject script", () => {
  const html = render(
    '<script>a()</script> <img src=x onerror=a()> [a](javascript:a()) ![b](x"onerror="a())\n\n## c {#"onclick="a()}\n\n```"><script>\nd\n```',
  );
  expect(html).not.toMatch(/<script|<img src=x|href="javascript|"on\w+="/);
  expect(html).toContain("&lt;script&gt;a()");
});

test("two sections with one heading have the same two anchors in outline, search hit and HTML", async () => {
  const { call } = await startSite({
    "a.md": "# A\n## Install\nBy hand.\n## Install\nWith a crowbar.\n## 東京 `x` {#own}",
  });
  const { outline, content } = await call("page-content", { slug: "a" });
  expect(outline.map(({ section }) => section)).toEqual(["install", "install-1", "own"]);
  expect((await call("search", { query: "crowbar" })).results[0].section).toBe("install-1");
  expect(render(content).match(/<h2.*<\/h2>/g)).toEqual([
    '<h2 id="install">Install</h2>',
    '<h2 id="install-1">Install</h2>',
    '<h2 id="own">東京 <code>x</code></h2>',
  ]);
});
