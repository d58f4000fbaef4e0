import { type Decision, decide, type Rule } from "../core/advertised";
import type { ToolEntry } from "../core/manifest";
import type { Site } from "../core/site";
import type { Viewer } from "../core/viewer";
import { getRegistry, type Tool } from "./registry";
import { inputOf } from "./registry/input";

/** Whom tools are listed for, or run for. */
export interface Audience {
  site: Site;
  /** null: the caller is on no page. Left out: any page, as in the static manifest. */
  page?: string | null;
  viewer?: Viewer | null;
  /** Left out at build time, when the database is not read. */
  switches?: Rule;
  /** A remote MCP client, which has no page to ask for consent or confirmation. */
  remote?: boolean;
}

/** `decide`, with what only the server knows: the site's state, the switches and the remote channel. */
export function decideFor(tool: Tool, { site, page, viewer, switches, remote }: Audience): Decision {
  const rules = switches ? [...site.rules, switches] : site.rules;
  const decision = decide(tool, { rules, prefix: site.prefix, page, viewer });
  if (!site.enabled) decision.withheld = "enabled";
  if (remote) {
    const wanted = decision.settings.remote ?? tool.remote ?? tool.annotations?.readOnlyHint;
    if (!site.mcp.enabled) decision.withheld ??= "mcp.enabled";
    if (!wanted || decision.consent || tool.confirm) decision.withheld ??= "remote";
  }
  return { ...decision, settings: { ...tool.settings, ...decision.settings } };
}

async function toEntry(tool: Tool, { consent, settings }: Decision, site: Site): Promise<ToolEntry> {
  const { name, title, description, annotations = {}, pages, invalidates } = tool;
  const entry: ToolEntry = {
    name,
    title,
    description,
    inputSchema: (await inputOf(tool, settings)).schema,
    annotations,
    provider: tool.provider === name ? undefined : tool.provider,
    pages,
    consent,
    invalidates,
    data:
      "resolve" in tool && typeof tool.resolve === "function"
        ? ((await tool.resolve({ site })) ?? null)
        : undefined,
  };
  // As JSON, so that no undefined field takes up room in a page.
  return JSON.parse(JSON.stringify(entry));
}

/** The server tools that an audience has. The gate runs exactly these. */
export async function listTools(audience: Audience): Promise<ToolEntry[]> {
  const entries = [...(await getRegistry()).values()].flatMap((tool) => {
    const decision = decideFor(tool, audience);
    return decision.withheld ? [] : toEntry(tool, decision, audience.site);
  });
  return Promise.all(entries);
}
