import { statSync } from "node:fs";
import { addRoutes } from "../lib/webmcp/content/compile";
import { readSnapshot, writeRoutes, writeSnapshot } from "../lib/webmcp/content/file";
import { harvest } from "../lib/webmcp/content/sources/routes/harvest";
import { reportOf } from "../lib/webmcp/content/sources/routes/report";
import { resolveSettings } from "../lib/webmcp/core/settings/resolve";
import { usesMarkdown } from "../lib/webmcp/core/site";
import config from "../webmcp.config";
import { sizeLimit } from "./build-content";

const OUTPUT = ".next";

/**
 * Adds the pages that `next build` has prerendered to each site's content. Vercel's output refers to the
 * traced files by path and reads them after the build command has ended, so it gets the result too.
 */
export function buildRoutes(startedAt: number): void {
  const builtAt = statSync(`${OUTPUT}/prerender-manifest.json`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (builtAt < startedAt) {
    console.log(`No hand-written page was read: ${OUTPUT} holds no new build. If distDir is set, remove it.`);
    return;
  }
  const { sites } = resolveSettings(config);
  const checkSize = sizeLimit();
  for (const site of sites.filter(({ content }) => content.routes)) {
    const source = usesMarkdown(site) ? readSnapshot(site) : undefined;
    const found = harvest(OUTPUT, site, sites, source);
    console.log(reportOf(site.key, found));
    if (!source) writeRoutes(site, found.pages);
    else if (found.pages.length + found.withheld.length > 0) {
      const bytes = addRoutes(source, found.pages, found.withheld);
      checkSize(site, bytes);
      writeSnapshot(site, bytes);
    }
  }
}
