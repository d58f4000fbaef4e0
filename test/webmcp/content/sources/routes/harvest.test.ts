import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { harvest } from "@/lib/webmcp/content/sources/routes/harvest";
import { reportOf } from "@/lib/webmcp/content/sources/routes/report";
import { resolveSettings } from "@/lib/webmcp/core/settings/resolve";
import { contentFolder } from "@/test/support/content";

/** Harvests a folder laid out as `next build` does. `pages` maps each path to its HTML. */
function read(pages, { routes, files = {}, pattern, source, config = {}, site = 0 } = {}) {
  const patternOf = (path) => pattern ?? path;
  const each = (entry) => Object.fromEntries(Object.keys(pages).map(entry));
  const json = {
    "prerender-manifest.json": { routes: each((path) => [path, { srcRoute: patternOf(path) }]) },
    "app-path-routes-manifest.json": each((path) => [`${patternOf(path)}/page`, patternOf(path)]),
    ...files,
  };
  const written = Object.entries(json).map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  const html = Object.entries(pages).flatMap(([path, text]) =>
    text ? [[`server/app${path === "/" ? "/index" : path}.html`, text]] : [],
  );
  const { sites } = resolveSettings({ name: "Acme", description: "Anvils.", content: { routes }, ...config });
  const found = harvest(contentFolder(Object.fromEntries([...written, ...html])), sites[site], sites, source);
  return { ...found, paths: found.pages.map(({ path }) => path) };
}

const all = (...paths) => Object.fromEntries(paths.map((path) => [path, "<p>Text</p>"]));
const proxy = (regexp, more) => ({
  "server/functions-config-manifest.json": {
    functions: { "/_middleware": { matchers: [{ regexp, ...more }] } },
  },
});

test.each([
  ["proxy.ts", proxy("^/(café|team)")],
  ["an encoded matcher", proxy("^/(caf%C3%A9|team)")],
  ["a matcher with conditions", proxy("^/(café|team)", { has: [{ type: "cookie", key: "a" }] })],
  [
    "edge middleware",
    { "server/middleware-manifest.json": { middleware: { "/": { matchers: [{ regexp: "^/[ct]" }] } } } },
  ],
])("pages behind %s are left out, and the report says how to include them", (_, files) => {
  const found = read(all("/", "/café", "/team"), { files });
  expect(found.paths).toEqual(["/"]);
  expect(reportOf("default", found)).toMatch(/Left out \/café, \/team: the proxy.*content\.routes\.include/);
});

test.each([
  [{}, []],
  [{ include: ["/"] }, ["/"]],
  [{ include: ["/docs"] }, ["/docs"]],
  [{ include: ["/docs/*"] }, ["/docs", "/docs/a", "/docs/a/b"]],
  [{ include: ["/*"], exclude: ["/Docs/a/"] }, ["/", "/docs", "/docsy"]],
  [{ include: ["/docs/a"], exclude: ["/"] }, ["/docs/a"]],
  [{ include: ["/docs/*"], exclude: ["/docs"] }, []],
  [{ include: ["/login"] }, ["/login"]],
])("behind a proxy for every page, %j gives %j", (routes, paths) => {
  const pages = all("/", "/docs", "/docs/a", "/docs/a/b", "/docsy", "/login", "/_webmcp/console");
  expect(read(pages, { routes, files: proxy("^.*$") }).paths).toEqual(paths);
});

test("Markdown pages that the proxy runs for are withheld, unless they have groups or are included", () => {
  const pages = ["/a", "/team/a", "/team/open", "/team/club"].map((path, at) => ({
    path,
    rule: Number(at === 3),
  }));
  const source = { byPath: () => undefined, pages, rules: [{ groups: [] }, { groups: [["members"]] }] };
  const options = { source, routes: { include: ["/team/open"] } };
  const some = read({}, { ...options, files: proxy("^/team") });
  expect(some.withheld).toEqual(["/team/a"]);
  expect(reportOf("default", some)).toContain("Left out /team/a: the proxy");
  const every = read({}, { ...options, files: proxy("^.*$") });
  expect(every.withheld).toEqual(["/a", "/team/a"]);
  expect(read({}, { source, routes: { include: ["/*"] }, files: proxy("^.*$") }).withheld).toEqual([]);
});

test("include lifts no other reason to leave a page out", () => {
  const noindex = [{ key: "X-Robots-Tag", value: "noindex" }];
  const files = {
    "server/app/gone.meta": { status: 404 },
    "server/app/tagged.meta": { headers: { "x-robots-tag": "noindex" } },
    "routes-manifest.json": {
      redirects: [
        { regex: "^/moved$" },
        { regex: "^/guarded$", missing: [{ type: "cookie", key: "session" }] },
        { regex: "^/.*$", has: [{ type: "host", value: "www.example.com" }] },
        { regex: "^/.*$", has: [{ type: "cookie", key: "session" }] },
      ],
      headers: [{ regex: "^/quiet$", headers: noindex }],
      rewrites: { beforeFiles: [{ regex: "^/covered$" }] },
    },
  };
  const pages = all("/", "/gone", "/tagged", "/moved", "/guarded", "/quiet", "/covered");
  expect(read(pages, { files, routes: { include: ["/*"] } }).paths).toEqual(["/"]);
});

test("titles lose the site's name, and what a layout gives every page is not taken", () => {
  const page = (title, body, description = "Anvils.") =>
    `<title>${title}</title><meta name="description" content="${description}">${body}`;
  const { pages } = read({
    "/": page("Acme", "<p>Hello</p>"),
    "/a": page("Plans - prices | Acme", "<h1>Pay less</h1>"),
    "/b": page("Team – Acme Inc.", "<h1>Team</h1><p>Who.</p><p>We are.</p>", "Who."),
    "/c": page("Create Next App", "<h1>Jobs</h1>"),
    "/d": page("Create Next App", "<h1>Press</h1>"),
    "/our-story": "<p>Once</p>",
  });
  expect(pages.map(({ title, description, markdown }) => [title, description, markdown])).toEqual([
    ["Acme", "Anvils.", "Hello"],
    ["Plans - prices", "", "# Pay less"],
    ["Team", "Who.", "We are."],
    ["Jobs", "", ""],
    ["Press", "", ""],
    ["Our story", "", "Once"],
  ]);
});

test("a catch-all route's source pages are not opened", () => {
  const source = { byPath: (path) => (path === "/tea" ? 0 : undefined) };
  // Reading this one would throw, since its file is a folder.
  const files = { "server/app/tea.html/file": "" };
  const found = read({ "/tea": "", ...all("/own", "/_index") }, { pattern: "/[...slug]", source, files });
  expect([found.paths, found.omitted.size]).toEqual([["/own"], 0]);
});

test("a build with an adapter is read too", () => {
  const hash = createHash("sha256").update("/tea/page").digest("hex");
  const files = { [`server/route-cache/APP_PAGE/${hash}/$/tea.html`]: "<p>Green</p>" };
  expect(read({ "/tea": "" }, { files }).pages).toMatchObject([{ markdown: "Green" }]);
});

test("each site gets the pages below its prefix, and its settings' paths may leave the prefix out", () => {
  const routes = {
    exclude: ["/b"],
    describe: { "/c": { title: "C", text: "Mine" }, "/b/x": { title: "X" } },
  };
  const options = { routes, config: { sites: { de: { url: "/de" } } } };
  const pages = all("/a", "/de/a", "/de/b", "/dei");
  expect(read(pages, options).paths).toEqual(["/a", "/c", "/dei"]);
  expect(read(pages, { ...options, site: 1 }).paths).toEqual(["/de/a", "/de/c"]);
});

test("routes: false reads nothing", () => expect(read(all("/"), { routes: false }).paths).toEqual([]));

test.each([
  [{ includ: [] }, 'Did you mean "include"?'],
  [{ exclude: ["/a/*/b"] }, 'must be a path such as "/pricing"'],
  [{ describe: { "/shop/[id]": { title: "A" } } }, "generateStaticParams"],
  [true, "must be false, or an object"],
])("the setting %j is refused", (routes, message) => {
  expect(() => resolveSettings({ content: { routes } })).toThrow(message);
});
