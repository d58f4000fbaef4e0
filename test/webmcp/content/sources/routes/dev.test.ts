import { expect, onTestFinished, test, vi } from "vitest";
import { crawl, MAX_REQUESTS } from "@/lib/webmcp/content/sources/routes/dev/crawl";
import { resolveSettings } from "@/lib/webmcp/core/settings/resolve";
import { startSite } from "@/test/support/content";
import { serve } from "@/test/support/serve";

vi.mock("@/lib/webmcp/content/sources/routes/dev/patterns", async (original) => ({
  ...(await original()),
  routePatterns: () => ["/own"],
  lastEdit: () => 0,
}));

/** Stands in for the dev server. `answer` gives a path's HTML, or [status, headers]. */
async function standIn(answer) {
  const requests = [];
  const origin = await serve(async (request, response) => {
    requests.push(request);
    const given = (await answer(request.url)) ?? [404];
    if (Array.isArray(given)) response.writeHead(...given).end();
    else response.writeHead(200, { "content-type": "text/html" }).end(given);
  });
  return { origin, requests };
}

async function crawled(answer, patterns) {
  const { origin, requests } = await standIn(answer);
  const { sites } = resolveSettings({});
  const readings = new Map();
  const source = { byPath: (path) => (path === "/markdown" ? 0 : undefined) };
  await crawl({ origin, patterns, site: sites[0], sites, source }, readings);
  return { read: [...readings.keys()].sort(), asked: requests.map(({ url }) => url).sort() };
}

test("links lead to pages with parameters, and neither a link nor a redirect leads off the server", async () => {
  const other = await standIn(() => "<p>Elsewhere</p>");
  const links = [
    "/shop/a",
    "/markdown",
    "/sign-in",
    "/_webmcp/console",
    `${other.origin}/x`,
    `${other.origin.slice(5)}/y`,
  ];
  const pages = {
    "/": links.map((href) => `<a href="${href}">A</a>`).join(""),
    "/away": [307, { location: other.origin }],
    "/shop/a": [308, { location: "/shop/a/" }],
    "/shop/a/": "<p>A</p>",
  };
  expect(await crawled((url) => pages[url], ["/", "/away", "/shop/[id]", "/[...slug]"])).toEqual({
    read: ["/", "/shop/a"],
    asked: ["/", "/away", "/shop/a", "/shop/a/"],
  });
  expect(other.requests).toEqual([]);
});

test("an endless site is read only so far", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { asked } = await crawled(
    (url) => `<a href="/${Number(url.slice(1)) + 1}">Next</a>`,
    ["/", "/[day]"],
  );
  expect(asked).toHaveLength(MAX_REQUESTS);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("only 200"));
});

test("pages are asked for without the caller's host or cookie, and one that calls a tool still renders", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const { callAs } = await startSite({}, { timeoutSeconds: 6 });
  const call = callAs({ host: "asked.invalid" });
  await call("navigation");
  const { origin, requests } = await standIn(async () => {
    await call("navigation");
    return "<p>Rendered</p>";
  });
  vi.stubEnv("__NEXT_PRIVATE_ORIGIN", origin);
  onTestFinished(() => void [vi.unstubAllEnvs(), warn.mockRestore()]);
  await expect
    .poll(async () => (await call("page-content", { slug: "/own" })).content, { timeout: 60_000 })
    .toBe("Rendered");
  expect(requests.map(({ headers }) => [headers.host, headers.cookie])).toEqual([
    [new URL(origin).host, undefined],
  ]);
});
