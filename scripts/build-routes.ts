import { readFileSync } from "node:fs";
import { addRoutes } from "../lib/webmcp/content/compile";
import { snapshotFileOf, writeRoutes, writeSnapshot } from "../lib/webmcp/content/file";
import { openSnapshot } from "../lib/webmcp/content/snapshot";
import { harvest } from "../lib/webmcp/content/sources/routes/harvest";
import { reportOf } from "../lib/webmcp/content/sources/routes/report";
import { resolveSettings } from "../lib/webmcp/core/settings/resolve";
import { usesMarkdown } from "../lib/webmcp/core/site";
import config from "../webmcp.config";
import { checkContentSize } from "./build-content";

/**
 * Adds the pages that `next build` has prerendered to each site's content. Vercel's output refers to the
 * traced files by path and reads them after the build command has ended, so it gets the result too.
 */
export function buildRoutes(): void {
  const { sites } = resolveSettings(config);
  for (const site of sites.filter(({ content }) => content.routes)) {
    // Read whole, since Windows cannot replace a file that is open.
    const source = usesMarkdown(site) ? openSnapshot(readFileSync(snapshotFileOf(site))) : undefined;
    const found = harvest(".next", site, sites, source);
    console.log(reportOf(site.key, found));
    if (!source) writeRoutes(site, found.pages);
    else if (found.pages.length + found.withheld.length > 0) {
      writeSnapshot(site, addRoutes(source, found.pages, found.withheld));
    }
    checkContentSize();
  }
}
