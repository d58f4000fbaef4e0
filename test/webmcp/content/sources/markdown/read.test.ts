import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { compileSnapshot } from "@/lib/webmcp/content/compile";
import { openSnapshot } from "@/lib/webmcp/content/snapshot";
import { readMarkdownPages } from "@/lib/webmcp/content/sources/markdown/read";
import { viewFor } from "@/lib/webmcp/content/visibility";
import { contentFolder, readPages, withFrontMatter } from "@/test/support/content";

const site = { locale: "en", prefix: "" };
const readOne = (text) => readPages({ "a.md": text })[0];
const publicPaths = (files) =>
  viewFor(openSnapshot(compileSnapshot(readPages(files), site)), null).pages.map(({ path }) => path);

afterEach(() => vi.unstubAllEnvs());

describe("paths and titles", () => {
  test("come from file names, slugs and the mount point", () => {
    const files = {
      "Index.MD": "",
      "guides/_index.md": "",
      "guides/cold-brew.mdx": "",
      "guides/old.md": withFrontMatter("slug: new"),
      "guides/moved.markdown": withFrontMatter("slug: /help/moved/"),
      ".obsidian/notes.md": "",
      "photo.jpg": "",
    };
    expect(
      readPages(files, { prefix: "/de", basePath: "/docs" }).map(({ path, title }) => [path, title]),
    ).toEqual([
      ["/de/docs", "Home"],
      ["/de/docs/guides", "Guides"],
      ["/de/docs/guides/cold-brew", "Cold brew"],
      ["/de/docs/help/moved", "Moved"],
      ["/de/docs/guides/new", "Old"],
    ]);
  });

  test("an opening heading is the title, and is not shown twice", () => {
    expect(readOne("# The `use` hook\n\nText.")).toMatchObject({ title: "The use hook", markdown: "Text." });
    expect(readOne(withFrontMatter("title: Tea", "# Tea\nText.")).markdown).toBe("Text.");
    expect(readOne(withFrontMatter("title: Tea", "# Other")).markdown).toBe("# Other");
    expect(readOne("```sh\n# a comment\n```\n## Real").title).toBe("Real");
  });

  test("two pages with one path or id are an error that names both", () => {
    expect(() => publicPaths({ "a.md": "", "A/index.md": "" })).toThrow(
      /A\/index.md and .*a.md have the same path/,
    );
    const files = { "a.md": withFrontMatter("id: 7"), "b.md": withFrontMatter('id: "7"') };
    expect(() => publicPaths(files)).toThrow(/a.md and .*b.md have the same id/);
  });

  test("a link back to the folder does not repeat it, and a named folder must exist", () => {
    const dir = contentFolder({ "a.md": "" });
    symlinkSync(dir, join(dir, "loop"), "junction");
    expect(readMarkdownPages({ ...site, content: { dir, basePath: "/" } })).toHaveLength(1);
    expect(() => readMarkdownPages({ ...site, content: { dir: `${dir}/x`, basePath: "/" } })).toThrow(
      /content.dir/,
    );
  });

  test("a site past the page limit is refused", () => {
    const pages = Array.from({ length: 20_001 }, (_, n) => ({ path: `/${n}`, title: "", markdown: "" }));
    expect(() => compileSnapshot(pages, site)).toThrow(/20001 pages, and a site may have 20000/);
  });
});

describe("front matter", () => {
  test.each([
    ["YAML", "---\ntitle: 1.10\norder: 2\n---\nText."],
    ["CRLF", "---\r\ntitle: 1.10\r\norder: 2\r\n---\r\nText.\r\n"],
    ["a byte order mark", "\ufeff---\ntitle: 1.10\norder: 2\n---\nText."],
    ["blank lines and spaces", "\n\n--- \nTitle: 1.10 \nWeight: '2'\n---  \n\nText."],
    ["TOML", '+++\ntitle = "1.10"\nweight = 2\n+++\nText.'],
    ["JSON", '{\n  "title": "1.10",\n  "order": 2\n}\nText.'],
  ])("reads %s", (_, text) => {
    expect(readOne(text)).toMatchObject({ title: "1.10", order: 2, markdown: "Text." });
  });

  test("prose may mention a tag that it never closes", () => {
    expect(readOne("# A\n\nPut a <style> element first.").markdown).toMatch(
      /^Put a \\?<style> element first\.$/,
    );
  });

  test("a date may be a pair of created and updated", () => {
    const page = readOne("---\ndate:\n  created: 2024-02-18\n  updated: 2024-05-01\n---\nText.");
    expect(page.date).toBe(Date.UTC(2024, 1, 18));
  });

  test.each([
    ["---\ntitle: A\ndescription: a: b\n---", /a.md:3: .*YAML/],
    ['+++\ntitle = "A"\ndraft = yes\n+++', /a.md:3: .*TOML/],
    ["---\ntitle: A\nText.", /a.md:1: .*never ends/],
    ["---\ntitle: A\norder: first\n---", /a.md:3: "order" must be a number/],
    ["---\ntitle: A\n---\n\nText.\n<!-- to do", /a.md:6: <!-- is never closed/],
    [Buffer.from("A\ncaf\xe9", "latin1"), /a.md:2: .*UTF-8/],
    [Buffer.from("---\ndraft: true\n---", "utf16le"), /a.md:1: .*UTF-8/],
    ["x".repeat(2_000_001), /a.md:1: .*2 MB/],
  ])("fault %# names its file and line", (text, message) => {
    expect(() => readOne(text)).toThrow(message);
  });

  test.each([
    ["2027-03-01", "2027-03-01T00:00Z"],
    ['"2027-03-01"', "2027-03-01T00:00Z"],
    ["2027/3/1", "2027-03-01T00:00Z"],
    ["01.03.2027", "2027-03-01T00:00Z"],
    ["25/03/2027", "2027-03-25T00:00Z"],
    ["03/25/2027", "2027-03-25T00:00Z"],
    ["March 1st, 2027", "2027-03-01T00:00Z"],
    ["1 Mar 2027 2:30 pm", "2027-03-01T14:30Z"],
    ["2027-03-01 09:00", "2027-03-01T09:00Z"],
    ["2027-03-01T09:00:00.5-07:00", "2027-03-01T16:00:00.500Z"],
    ["Mon, 01 Mar 2027 09:00:00 +0100", "2027-03-01T08:00Z"],
  ])("%s is one instant in every time zone", (date, instant) => {
    for (const zone of ["Pacific/Auckland", "America/Los_Angeles"]) {
      vi.stubEnv("TZ", zone);
      expect(readOne(withFrontMatter(`publishDate: ${date}`)).restrictions).toEqual([
        { publishDate: Date.parse(instant) },
      ]);
    }
  });

  test("a TOML date without an offset is in UTC too", () => {
    vi.stubEnv("TZ", "Pacific/Auckland");
    expect(readOne("+++\ndate = 2027-03-01T09:00:00\n+++").date).toBe(Date.parse("2027-03-01T09:00Z"));
  });
});

describe("a restriction", () => {
  test.each([
    "Groups: [members]",
    "group: members",
    "groups: members, staff",
    'draft: "yes"',
    "DRAFT: True",
    "private: 1",
    "published: false",
    "published: 2999-01-01",
    "status: draft",
    "visibility: private",
    "publish_date: 2999-01-01",
    "expires: 2001-01-01",
    "params:\n  groups: [members]",
    "cascade:\n  draft: true",
    "draft: false\nhidden: true",
  ])("is honoured as %j", (lines) => {
    expect(publicPaths({ "a.md": `\ufeff${withFrontMatter(lines)}`, "b.md": "" })).toEqual(["/b"]);
  });

  test.each([
    "groups: []",
    "groups:",
    "gruops: [members]",
    "hiden: true",
    "draft: maybe",
    "draft:true",
    "draft: true\ndraft: false",
    "roles: [admin]",
    "access: members",
    "password: x",
    "role: admin",
    "audience: [everyone, Staff]",
    "internal: true",
    "staff_only: yes",
    "publishDate: soon",
    "publishDate: 01/02/2027",
    "expiryDate: 2027-02-30",
    "expiryDate: 2027-03-01 09:00 PST",
  ])("is refused as %j", (lines) => {
    expect(() => readOne(withFrontMatter(lines))).toThrow(/a\.md:[23]: /);
  });

  test.each([
    "title: A\ndraft: true\n---\nText.",
    "<!-- note -->\n---\ndraft: true\n---\nText.",
    "—\ngroups: [members]\n—\nText.",
    "---\ntitle: A\n---\ndraft: true\n---\nText.",
  ])("outside the front matter is refused: %j", (text) => {
    expect(() => readOne(text)).toThrow(/outside the front matter/);
  });

  test("is not seen in keys and prose that only resemble one", () => {
    expect(publicPaths({ "a.md": withFrontMatter("role: Head roaster\naudience: [beginners]") })).toEqual([
      "/a",
    ]);
    const lines =
      "publisher: Us\nstatus: beta\ndraft: false\nexpiryDate: ''\nsidebar:\n  hidden: true\nauthor: Us";
    expect(publicPaths({ "a.md": withFrontMatter(lines, "Groups: up to ten people.") })).toEqual(["/a"]);
  });

  test("reaches every page below, wherever a slug moves it to or from", () => {
    const files = {
      "club/index.md": withFrontMatter("groups: [members]\nslug: lounge"),
      "club/deep/er.md": "",
      "club/out.md": withFrontMatter("slug: /out"),
      "in.md": withFrontMatter("slug: /lounge/in"),
      "clubs.md": "",
    };
    expect(publicPaths(files)).toEqual(["/clubs"]);
  });
});

describe("links", () => {
  const files = {
    "guides/Tea.md": withFrontMatter("aliases: [/old-tea]"),
    "guides/b.md": withFrontMatter("slug: green tea"),
    "draft.md": withFrontMatter("draft: true"),
  };
  test.each([
    ["./Tea.md#hot", "[x](/docs/guides/Tea#hot)"],
    ["tea", "[x](/docs/guides/Tea)"],
    ["../tea/", "[x](/docs/guides/Tea)"],
    ["/guides/tea/", "[x](/docs/guides/Tea)"],
    ["/docs/guides/tea.html", "[x](/docs/guides/Tea)"],
    ["/en/guides/tea/", "[x](/docs/guides/Tea)"],
    ["/old-tea", "[x](/docs/guides/Tea)"],
    ["b.md", "[x](/docs/guides/green%20tea)"],
    ['{{< ref "Tea.md" >}}', "[x](/docs/guides/Tea)"],
    ["#top", "[x](/docs/guides/a#top)"],
    ["/shop?sort=new", "[x](/shop?sort=new)"],
    ["menu.pdf", "[x](/docs/guides/menu.pdf)"],
    ["https://example.com/a_(b)", "[x](https://example.com/a_%28b%29)"],
    ["gone.md", "x"],
    ["../draft.md", "x"],
    ["/en/untranslated/", "x"],
    ["javascript:alert(1)", "x"],
  ])("%s becomes %s", (href, expected) => {
    const pages = readPages({ ...files, "guides/a.md": `[x](${href})` }, { basePath: "/docs" });
    expect(pages.find(({ path }) => path === "/docs/guides/a").markdown).toBe(expected);
  });
});

test("an include brings in a public file's text, and never a restricted one's", () => {
  const [page] = readPages({
    "a.md": '{{% include "parts/open.md" %}}\n\n{{% include "z/closed.md" %}}\n\n{{% include "moved.md" %}}',
    "moved.md": withFrontMatter("slug: /z/moved", "Closed."),
    "parts/open.md": 'Open.\n\n{{% include "/a.md" %}}',
    "z/index.md": withFrontMatter("groups: [staff]"),
    "z/closed.md": "Closed.",
  });
  expect(page.markdown).toBe("Open.");
});
