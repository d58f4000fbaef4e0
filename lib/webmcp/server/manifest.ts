import { headers } from "next/headers";
import { directManifest } from "../content/sources/contentstack/direct/manifest"; // part:contentstack
import { keysOf, type Rule } from "../core/advertised";
import type { Manifest, ToolEntry } from "../core/manifest";
import { pageTools } from "../core/page-tools";
import type { Site } from "../core/site";
import { defaultWords } from "../core/words";
import { callerOf } from "./caller";
import { listTools } from "./offers";
import { getRegistry } from "./registry";
import { getSite, hasOneHost, settings } from "./settings";

/** The site that is being rendered. Without a key, several hosts make the page dynamic. */
export async function currentSite(key?: string): Promise<Site> {
  return key !== undefined || hasOneHost ? getSite(key) : callerOf({ headers: await headers() }, "/").site;
}

/** The rules as a page needs them: no values of a tool's own, and no name of a tool that it is not offered. */
async function publicRules(site: Site, offered: ToolEntry[]): Promise<Rule[]> {
  const hidden = new Set([...(await getRegistry()).values()].flatMap(keysOf));
  for (const key of [...offered.flatMap(keysOf), "form"]) hidden.delete(key);
  return site.rules.flatMap((rule) => {
    const toggles = Object.entries(rule.tools)
      .filter(([key, { enabled, consent }]) => !hidden.has(key) && (enabled === false || consent))
      .map(([key, { enabled, consent }]) => [key, { enabled, consent }]);
    return toggles.length > 0
      ? JSON.parse(JSON.stringify({ ...rule, tools: Object.fromEntries(toggles) }))
      : [];
  });
}

/** What `<WebMcpProvider>` registers. It reads no database and holds nothing of the visitor. */
export async function getManifest(options: { site?: string } = {}): Promise<Manifest> {
  const site = await currentSite(options.site);
  const tools = await listTools({ site });
  const { enabled, prefix, locale, debug, consent, bridge } = site;
  return {
    enabled,
    apiBasePath: settings.apiBasePath,
    prefix,
    locale,
    debug,
    originTrialToken: enabled ? site.originTrialToken : "",
    consent,
    tools,
    pageTools: enabled ? pageTools : [],
    rules: await publicRules(site, tools),
    ...(enabled && bridge.enabled && { widget: bridge.widget.visibility }),
    words: { widgetTrigger: defaultWords.widgetTrigger, ...site.words },
    ...directManifest(site, await getRegistry()), // part:contentstack
  };
}
