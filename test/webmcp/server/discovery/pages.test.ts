import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, onTestFinished, test, vi } from "vitest";
import { contentFolder, withFrontMatter } from "@/test/support/content";
import { startRemote } from "@/test/support/remote";

const url = "https://shop.example";
const markdown = new MarkdownIt({ html: true });

async function startWith(files) {
  const texts = Object.entries(files).map(([name, matter]) => [
    name,
    withFrontMatter(JSON.stringify({ title: "Page", ...matter })),
  ]);
  const dir = contentFolder(Object.fromEntries(texts));
  return startRemote({
    config: { url, content: { dir } },
    getViewer: async () => ({ id: "1", groups: ["members"] }),
  });
}

/** The paths in the sitemap, once they are shown to be those of llms.txt. */
async function listed(app) {
  const text = async (path) =>
    (await app.fetch(path, { headers: { authorization: "Bearer member" } })).text();
  const locations = (await text("/sitemap.xml")).match(/(?<=<loc>)[^<&'"]*(?=<\/loc>)/g);
  const pages = markdown.render((await text("/llms.txt")).split("## Pages")[1]);
  expect(pages.match(/(?<=href=")[^"]*/g)).toEqual(locations);
  return locations.map((location) => decodeURIComponent(new URL(location).pathname)).sort();
}

test("the sitemap and llms.txt hold what an anonymous visitor may read at this moment", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2030-01-01T11:59:59Z") });
  onTestFinished(() => void vi.useRealTimers());
  const app = await startWith({
    "index.md": {},
    "draft.md": { draft: true },
    "members/index.md": { groups: ["members"] },
    "members/inner.md": {},
    "soon.md": { publishDate: "2030-01-01T12:00:00Z" },
    "ending.md": { expiryDate: "2030-01-01T12:00:00Z" },
  });
  expect(await listed(app)).toEqual(["/", "/ending"]);
  vi.setSystemTime("2030-01-01T12:00:00Z");
  expect(await listed(app)).toEqual(["/", "/soon"]);
});

test("both hold every one of 10,000 pages", async () => {
  const files = Array.from({ length: 10_000 }, (_, at) => [`${at % 100}/page-${at}.md`, {}]);
  const paths = await listed(await startWith(Object.fromEntries(files)));
  expect(paths.filter((path) => path.includes("page-"))).toEqual(
    files.map(([name]) => `/${name.slice(0, -3)}`).sort(),
  );
});

test("any title, description and path stays text", async () => {
  const pieces = [..."[]()<>&*_`~#!\\\"'-+.1:;%? é\n\t", "&amp;", "](https://other.example)", "\n## ", "<b>"];
  const text = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 }).filter((value) => value.trim());
  let pages = [];
  vi.doMock("@/lib/webmcp/content/load", () => ({ loadView: async () => ({ pages }) }));
  onTestFinished(() => void vi.doUnmock("@/lib/webmcp/content/load"));
  const app = await startRemote({ config: { url, rateLimit: { perClient: 1000 } }, tools: {} });
  const [site] = (await import("@/lib/webmcp/server/settings")).settings.sites;
  const shown = (value) => markdown.utils.escapeHtml(value.replace(/\s+/g, " ").trim());

  const staysText = fc.asyncProperty(text, text, text, async (title, description, name) => {
    pages = [{ title, description, path: `/a${name}b` }];
    Object.assign(site, { name: title, description });
    expect(await listed(app)).toEqual([pages[0].path]);
    const html = markdown.render(await (await app.fetch("/llms.txt")).text());
    expect(html.split("\n<h2>")).toEqual([
      `<h1>${shown(title)}</h1>\n<blockquote>\n<p>${shown(description)}</p>\n</blockquote>`,
      expect.stringMatching(/^Tools/),
      expect.stringContaining(`">${shown(title)}</a>: ${shown(description)}</li>\n</ul>`),
    ]);
  });
  await fc.assert(staysText, { seed: 5, numRuns: 500 });
});
