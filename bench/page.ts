// What the provider costs a page: bytes, and the time until an agent has the tools.
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import { chromiumOptions } from "../test/support/chromium";
import { lab } from "../test/support/lab";
import { scriptBytes } from "../test/support/page-weight";
import { buildSite } from "../test/support/site";
import { median } from "./median";
import { withSite } from "./site";

const LATENCY_MS = 150;
const ROUNDS = 9;

/** Marks when the browser has accepted the tenth tool. A string, so that no compiler rewrites it. */
const WATCH = `{
  const register = document.modelContext.registerTool.bind(document.modelContext);
  let left = 10;
  document.modelContext.registerTool = async (tool, options) => {
    await register(tool, options);
    if (tool.name.startsWith("tool-") && --left === 0) performance.mark("registered");
  };
}`;
const ELAPSED = `performance.getEntriesByName("registered")[0]?.startTime - performance.getEntriesByName("hydrated")[0]?.startTime`;

async function register(browser: Browser, url: string): Promise<{ ms: number; requests: number }> {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.addInitScript(WATCH);
  const response = await page.goto(url);
  await page.waitForFunction(`!Number.isNaN(${ELAPSED})`, undefined, { polling: 250 });
  const ms = Number(await page.evaluate(ELAPSED));
  // Only now, since the page's own thread hands it over.
  const html = (await response?.text()) ?? "";
  await page.close();
  // The bundle that the document names comes with any page. A chunk that loads later is one more request.
  const bundle = [...html.matchAll(/ (?:src|href)="(\/_next\/[^"]+)"/g)].map(
    ([, path]) => new URL(url).origin + path,
  );
  return { ms, requests: asked.filter((each) => each !== url && !bundle.includes(each)).length };
}

async function timeRegistration(browser: Browser, url: string): Promise<void> {
  const runs: Record<string, { ms: number; requests: number }[]> = { ours: [], theirs: [] };
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [path, results] of Object.entries(runs))
      results.push(await register(browser, `${url}/${path}`));
  }
  const [ours, theirs] = Object.values(runs).map((results) => ({
    "ms from hydration": Math.round(median(results.map(({ ms }) => ms))),
    requests: median(results.map(({ requests }) => requests)),
  }));
  console.table({ "the provider": ours, "mcp-handler's bridge": theirs });
}

async function weigh(browser: Browser): Promise<void> {
  const site = await (await buildSite(lab)).start();
  const bare = await scriptBytes(browser, `${site.url}/bare`);
  for (const path of ["/plain", "/klaro", "/cookiebot", "/cookieconsent"]) {
    console.log(
      `Gzipped JavaScript added to ${path}: ${(await scriptBytes(browser, site.url + path)) - bare} bytes`,
    );
  }
  await site.stop();
}

/** The project's own manifest, as it stands in its home page's payload. */
async function weighManifest(): Promise<void> {
  const site = await (await buildSite({ name: "project" })).start();
  const payload = await (await fetch(site.url, { headers: { rsc: "1" } })).text();
  await site.stop();
  const manifest = /"manifest":(\{.*?"words":\{.*?\}\})/.exec(payload)?.[1];
  if (!manifest) throw new Error("The home page has no manifest.");
  const { tools, pageTools } = JSON.parse(manifest);
  const size = `${Buffer.byteLength(manifest)} bytes, ${gzipSync(manifest).length} gzipped`;
  console.log(`The project's manifest, with ${tools.length + pageTools.length} tools: ${size}`);
}

export async function run(): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  await withSite((site) => timeRegistration(browser, site.url));
  await weigh(browser);
  await browser.close();
  await weighManifest();
}
