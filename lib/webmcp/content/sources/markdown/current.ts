import config from "../../../../../webmcp.config";
import { singleton } from "../../../../singleton";
import { resolveSettings } from "../../../core/settings/resolve";
import { type MarkdownSite, usesMarkdown } from "../../../core/site";
import { compileSnapshot } from "../../compile";
import { openSnapshot, type Snapshot } from "../../snapshot";
import { listFiles } from "./files";
import { readMarkdownPages } from "./read";

const compiled = singleton("content.current", () => new Map<string, { stamp: string; snapshot: Snapshot }>());

/** For dev: compiles the folder again whenever a file or a setting has changed. */
export function currentSnapshot(site: MarkdownSite): Snapshot {
  const stamp = JSON.stringify([
    config.sites,
    site.content,
    site.locale,
    site.prefix,
    listFiles(site.content.dir),
  ]);
  const known = compiled.get(site.key);
  if (known?.stamp === stamp) return known.snapshot;
  const pages = readMarkdownPages(site, resolveSettings(config).sites.filter(usesMarkdown));
  const snapshot = openSnapshot(compileSnapshot(pages, site));
  compiled.set(site.key, { stamp, snapshot });
  return snapshot;
}
