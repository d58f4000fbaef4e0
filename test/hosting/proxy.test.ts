import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { examine } from "@/scripts/doctor/examine";
import { chromiumOptions } from "@/test/support/chromium";
import { startNginx } from "@/test/support/nginx";
import { connect, ERAS } from "@/test/support/remote";
import { buildSite } from "@/test/support/site";

const page = (site) => `
  import { WebMcpProvider } from "@/components/webmcp";
  import { getManifest } from "@/lib/webmcp/server";
  export default async function Page() {
    return <WebMcpProvider manifest={await getManifest({ site: "${site}" })}>Shop</WebMcpProvider>;
  }`;

const files = {
  "webmcp.config.ts": `export default {
    trustedProxies: 1,
    apiBasePath: "/agents",
    sites: { de: { url: "/de", content: { dir: "german" } }, cafe: { url: "/café" } },
  };`,
  "app/layout.tsx": readFileSync("test/e2e/fixture/app/layout.tsx", "utf8"),
  "app/shop/page.tsx": page("default"),
  "app/de/shop/page.tsx": page("de"),
  "app/sitemap.ts": 'export default () => [{ url: "https://own.example/" }];',
  "content/about.md": "# About",
  "german/über-uns.md": "# Über uns",
  "lib/webmcp/tools/probes.ts": `
    import { cookies, headers } from "next/headers";
    const annotations = { readOnlyHint: true };
    export default [{
      name: "where", description: "Tells where it runs.", annotations,
      execute: async (_, { site, request }) => ({
        url: site.url,
        cookies: [request.headers.get("cookie"), request.cookies?.toString(), (await headers()).get("cookie"), (await cookies()).toString()].join(""),
      }),
    }, {
      name: "wait", description: "Waits to be cancelled.", annotations, timeoutSeconds: 200,
      execute: (_, { signal }) => new Promise((_, reject) => {
        console.log("waiting");
        signal.onabort = () => reject(signal.reason);
      }),
    }];`,
};

let site: Awaited<ReturnType<Awaited<ReturnType<typeof buildSite>>["start"]>>;
let proxy: Awaited<ReturnType<typeof startNginx>>;
const rows = (tool) => site.query("SELECT site, channel, code FROM webmcp_tool_log WHERE tool = $1", [tool]);

beforeAll(async () => {
  site = await (await buildSite({ name: "proxied", kitOnly: true, files })).start();
  proxy = await startNginx("shop.example", site.url.replace("localhost", "127.0.0.1"));
});
afterAll(async () => {
  await proxy?.stop();
  await site?.stop();
});

test.each([
  "/.well-known/webmcp",
  "/.well-known/ai-catalog.json",
  "/llms.txt",
  "/robots.txt",
  "/de/.well-known/webmcp.json",
  "/de/mcp/server-card",
  "/de/llms.txt",
  "/de/sitemap.xml",
  "/caf%C3%A9/llms.txt",
])("every URL in %s is the public one, and answers", async (path) => {
  const response = await proxy.fetch(path, { headers: { "x-forwarded-host": "other.example" } });
  const urls = (await response.text()).match(/https?:\/\/(?!www.sitemaps|static.modelcontext)[^\s"<)]+/g);
  expect(urls.join()).toContain(proxy.origin + (/^\/(de|caf%C3%A9)\//.exec(path)?.[0] ?? "/"));
  for (const url of urls) expect(new URL(url).origin).toBe(proxy.origin);
  // This site has no home pages.
  for (const url of urls.filter((one) => !/^\/(de)?$/.test(new URL(one).pathname))) {
    expect([200, 405], url).toContain((await proxy.fetch(url)).status);
  }
});

test("a sitemap of the site's own comes first", async () => {
  expect(await (await proxy.fetch("/sitemap.xml")).text()).toContain("https://own.example/");
});

test("one tool file answers a page and remote clients, and each call is logged with its channel", async () => {
  const options = chromiumOptions();
  const args = [...options.args, "--no-proxy-server", "--host-resolver-rules=MAP * 127.0.0.1"];
  const browser = await chromium.launch({ ...options, args: [...args, "--ignore-certificate-errors"] });
  onTestFinished(() => browser.close());
  const tab = await browser.newPage();
  await tab.goto(`${proxy.origin}/de/shop`);
  await expect.poll(async () => (await tab.webmcp.tools()).map(({ name }) => name)).toContain("where");
  expect(JSON.stringify(await tab.webmcp.callTool("where", {}))).toContain(`${proxy.origin}/de`);

  for (const era of Object.keys(ERAS)) {
    const client = await connect(`${proxy.origin}/de/mcp`, {
      era,
      fetch: proxy.fetch,
      headers: { cookie: "a=b" },
    });
    const { structuredContent } = await client.callTool({ name: "where" });
    expect(structuredContent).toEqual({ url: `${proxy.origin}/de`, cookies: "" });
  }
  expect(await rows("where")).toEqual(
    ["page", "mcp", "mcp"].map((channel) => ({ site: "de", channel, code: null })),
  );
});

test("a remote client's cancellation reaches the handler", async () => {
  const client = await connect(`${proxy.origin}/mcp`, { fetch: proxy.fetch, headers: { cookie: "a=b" } });
  const controller = new AbortController();
  const calling = client.callTool({ name: "wait" }, { signal: controller.signal });
  await expect.poll(site.output).toContain("waiting");
  controller.abort();
  await expect(calling).rejects.toThrow();
  await expect.poll(() => rows("wait")).toEqual([{ site: "default", channel: "mcp", code: "cancelled" }]);
});

test("the doctor misses only the origin trial token, and the server has nothing to warn of", async () => {
  const findings = [];
  for await (const finding of examine(new URL(`${proxy.origin}/de/shop`), proxy)) findings.push(finding);
  expect(findings.filter(({ status }) => status !== "ok")).toMatchObject([{ check: "Origin trial" }]);
  expect(site.output()).not.toContain("trustedProxies");
});
