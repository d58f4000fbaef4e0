import { readdirSync, rmSync, statSync } from "node:fs";
import { compileSnapshot } from "../lib/webmcp/content/compile";
import { writeRoutes, writeSnapshot } from "../lib/webmcp/content/file";
import { SNAPSHOT_DIR } from "../lib/webmcp/content/locations";
import { checkDirectMode } from "../lib/webmcp/content/sources/contentstack/direct/check"; // part:contentstack
import { readMarkdownPages } from "../lib/webmcp/content/sources/markdown/read";
import { resolveSettings } from "../lib/webmcp/core/settings/resolve";
import { usesMarkdown } from "../lib/webmcp/core/site";
import config from "../webmcp.config";

/** Every function carries every site's snapshot, and Vercel allows a function 250 MB with its code. */
const MAX_MEGABYTES = 200;

export function checkContentSize(): void {
  const bytes = readdirSync(SNAPSHOT_DIR).reduce(
    (sum, name) => sum + statSync(`${SNAPSHOT_DIR}/${name}`).size,
    0,
  );
  if (bytes <= MAX_MEGABYTES * 1e6) return;
  throw new Error(
    `The content in ${SNAPSHOT_DIR} comes to more than ${MAX_MEGABYTES} MB with its index. Leave pages out, or deploy the sites apart.`,
  );
}

/** Parses and indexes each site's pages, so that a server only has to open the result. */
export async function buildContent(): Promise<void> {
  rmSync(SNAPSHOT_DIR, { recursive: true, force: true });
  const { sites } = resolveSettings(config);
  await checkDirectMode(sites); // part:contentstack
  // A file must be there before `next build`, or it is not traced into the output.
  for (const site of sites) if (!usesMarkdown(site)) writeRoutes(site, []);
  const folders = sites.filter(usesMarkdown);
  for (const site of folders) {
    const pages = readMarkdownPages(site, folders);
    const bytes = compileSnapshot(pages, site);
    writeSnapshot(site, bytes);
    checkContentSize();
    console.log(`Content of site "${site.key}": ${pages.length} pages, ${Math.ceil(bytes.length / 1000)} kB`);
  }
}
