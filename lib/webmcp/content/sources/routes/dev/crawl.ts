import { cleanPath } from "../../../../core/paths";
import type { Site } from "../../../../core/site";
import type { Snapshot } from "../../../snapshot";
import { choiceFor, isHandWritten } from "../choice";
import { type Reading, readHtml, saysNoindex } from "../html/read";
import { fits } from "./patterns";

export const MAX_REQUESTS = 200;
const AT_ONCE = 4;
/** The dev server compiles a page when it is first asked for. */
const TIMEOUT_MS = 120_000;

export interface Crawl {
  /** The dev server's own address. No request has a say in it. */
  origin: string;
  patterns: string[];
  site: Site;
  sites: readonly [Site, ...Site[]];
  source: Pick<Snapshot, "byPath">;
}

async function fetchPage(origin: string, path: string): Promise<Reading | undefined> {
  const address = origin + encodeURI(path);
  const get = (url: string): Promise<Response> =>
    fetch(url, { redirect: "manual", cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
  const first = await get(address);
  // The one redirect that is followed is that of `trailingSlash`.
  const response = first.headers.get("location") === `${encodeURI(path)}/` ? await get(`${address}/`) : first;
  const { status, headers } = response;
  const isPage = status === 200 && headers.get("content-type")?.startsWith("text/html");
  if (!isPage || saysNoindex(headers.get("x-robots-tag") ?? "")) return void (await response.body?.cancel());
  const reading = readHtml(await response.text(), path);
  return typeof reading === "string" ? undefined : reading;
}

/**
 * Asks for each page as a visitor with no cookie, and keeps `readings` up to date as answers come.
 * A page with parameters is found through a link to it.
 */
export async function crawl(job: Crawl, readings: Map<string, Reading>): Promise<void> {
  const { origin, patterns, site, sites, source } = job;
  const asked = new Set<string>();
  const queue: string[] = [];
  function add(path: string): void {
    const pattern = asked.has(path) ? undefined : patterns.find((each) => fits(each, path));
    if (!pattern || !isHandWritten({ path, pattern }, site, sites, source)) return;
    if (["excluded", "sign-in"].includes(choiceFor(site, path))) return;
    if (asked.add(path).size <= MAX_REQUESTS) queue.push(path);
  }

  // The site's prefix stands for a first parameter such as [locale].
  const starts = patterns.map((pattern) => cleanPath(pattern.replace(/^\/\[\w+\]/, site.prefix || "$&")));
  for (const path of starts) if (!path.includes("[")) add(path);
  while (queue.length > 0) {
    const batch = queue.splice(0, AT_ONCE).map(async (path) => {
      const reading = await fetchPage(origin, path).catch((cause) => {
        console.warn(`[webmcp] The page ${path} could not be read: ${cause}`);
      });
      if (reading) readings.set(path, reading);
      else readings.delete(path);
      reading?.links.forEach(add);
    });
    await Promise.all(batch);
  }
  for (const path of readings.keys()) if (!asked.has(path)) readings.delete(path);
  if (asked.size > MAX_REQUESTS) {
    console.warn(`[webmcp] In dev only ${MAX_REQUESTS} hand-written pages are read. A build reads them all.`);
  }
}
