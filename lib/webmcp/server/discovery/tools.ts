import type { ToolEntry } from "../../core/manifest";
import { cleanPath, covers } from "../../core/paths";
import { type Site, siteAt } from "../../core/site";
import { type Audience, decideFor, listTools } from "../offers";
import { getRegistry, type Tool } from "../registry";
import { settings } from "../settings";
import { getSwitches } from "../switches";
import { publish } from "./publish";
import { urlMaker } from "./urls";

interface Listing
  extends Pick<ToolEntry, "name" | "title" | "description" | "inputSchema" | "annotations" | "consent"> {
  confirmation?: true;
  /** Only the ways that work for this tool. */
  call: {
    browser?: { pages: string[]; except?: string[] };
    http?: { method: "POST"; url: string; path: string };
    mcp?: { url: string };
  };
}

const INSTRUCTIONS =
  'POST {"path": <the tool\'s call.http.path>} to nonceUrl as application/json, and keep the cookie that it sets. ' +
  "Then POST the input as JSON to call.http.url, with that cookie and the answer's nonce in X-WebMcp-Nonce.";

/** Paths in settings and definitions, which may leave out the site's prefix, as pages of this site. */
function pagesOf(site: Site, paths: readonly string[]): string[] {
  const { host } = new URL(site.url);
  const pages = paths.map((path) => (covers(site.prefix, path) ? path : cleanPath(site.prefix + path)));
  return [...new Set(pages)].filter((page) => siteAt(settings.sites, host, page).key === site.key);
}

async function describe(tool: Tool, anyone: Audience, listFor: typeof listTools): Promise<Listing[]> {
  const { site } = anyone;
  const urlOf = urlMaker(site);
  const isOn = (page: string): boolean => !decideFor(tool, { ...anyone, page }).withheld;
  const pages = pagesOf(site, tool.pages ?? ["/"]).filter(isOn);
  const except = pagesOf(
    site,
    site.rules.flatMap((rule) => rule.path ?? []),
  ).filter((page) => !isOn(page) && pages.some((base) => covers(base, page)));
  const remote: Audience = { ...anyone, page: null, remote: true };
  const isRemote = !decideFor(tool, remote).withheld;

  // A page rule may change a tool's schema or consent, so it is described as on the page that is named.
  const [path] = pages;
  const offered = await listFor(path ? { ...anyone, page: path } : remote);
  const entry = offered.find(({ name }) => name === tool.name);
  if (!entry) return [];

  const { name, title, description, inputSchema, annotations, consent } = entry;
  const confirmation = tool.confirm && true;
  const call: Listing["call"] = {};
  if (path) call.browser = { pages: pages.map(urlOf), except: except[0] ? except.map(urlOf) : undefined };
  // Consent and confirmation take a visitor, and so a browser.
  if (path && !consent && !confirmation) {
    call.http = { method: "POST", url: urlOf(`${settings.apiBasePath}/${name}`), path };
  }
  if (isRemote) call.mcp = { url: `${site.url}/mcp` };
  return [{ name, title, description, inputSchema, annotations, consent, confirmation, call }];
}

/** `/.well-known/webmcp`: the tools that an anonymous caller can run, and how. */
export const toolList = publish("application/json", async (site) => {
  const anyone: Audience = { site, switches: await getSwitches() };
  const lists = new Map<Audience["page"], Promise<ToolEntry[]>>();
  const listOnce: typeof listTools = (audience) => {
    const list = lists.get(audience.page) ?? listTools(audience);
    lists.set(audience.page, list);
    return list;
  };
  const listings = [...(await getRegistry()).values()].map((tool) => describe(tool, anyone, listOnce));

  const { name, description, url, locale } = site;
  return JSON.stringify({
    name,
    description,
    url,
    locale,
    http: { nonceUrl: urlMaker(site)(settings.apiBasePath), instructions: INSTRUCTIONS },
    mcp: site.mcp.enabled ? { url: `${url}/mcp`, transport: "streamable-http" } : undefined,
    tools: (await Promise.all(listings)).flat(),
  });
});
