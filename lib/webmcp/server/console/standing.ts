import { type Decision, keysOf, type Rule } from "../../core/advertised";
import type { Site } from "../../core/site";
import type { Viewer } from "../../core/viewer";
import type { Channel } from "../gate/call";
import { type Audience, decideFor } from "../offers";
import type { Tool } from "../registry";

/** How a tool stands on one site, for a viewer who has access to it. */
export interface Standing {
  site: string;
  /** "settings" wins over "console": there a switch changes nothing. */
  offBy?: "settings" | "console";
  /** The setting, or the key of the switch, that decided. Absent when the tool is on by default. */
  decidedBy?: string;
  /** The page rules that turn it off. */
  exceptions: { path: string; setting: string }[];
  consent?: string;
  channels: Channel[];
}

/** The place in webmcp.config.ts at which a rule sets the tool's `enabled` to this value. */
function settingIn(rule: Rule, tool: Tool, enabled: boolean): string | undefined {
  const key = keysOf(tool).find((candidate) => rule.tools[candidate]?.enabled === enabled);
  return key && `${rule.source}["${key}"].enabled`;
}

function settingBehind({ withheld }: Decision, tool: Tool, site: Site): string | undefined {
  if (withheld === "enabled") return site.key === "default" ? "enabled" : `sites.${site.key}.enabled`;
  const rules = site.rules.filter((rule) => (withheld ? rule.source === withheld : !rule.path));
  return rules.map((rule) => settingIn(rule, tool, !withheld)).findLast(Boolean);
}

/** Asks the function that the gate asks, so that the console cannot say what is not so. */
export function standingOf(tool: Tool, site: Site, switches: Rule, isOnServer: boolean): Standing {
  const viewer: Viewer = { id: "", groups: Array.isArray(tool.access) ? tool.access : [] };
  const ask = (more?: Partial<Audience>): Decision => decideFor(tool, { site, viewer, switches, ...more });
  const decision = ask();
  const standing: Standing = { site: site.key, consent: decision.consent, exceptions: [], channels: [] };
  if (decision.withheld === switches.source) {
    return { ...standing, offBy: "console", decidedBy: keysOf(tool).find((key) => switches.tools[key]) };
  }
  standing.decidedBy = settingBehind(decision, tool, site);
  if (decision.withheld) return { ...standing, offBy: "settings" };

  standing.channels.push("page");
  if (site.bridge.enabled) standing.channels.push("bridge");
  if (isOnServer && !ask({ page: null, remote: true }).withheld) standing.channels.push("mcp");
  standing.exceptions = site.rules.flatMap((rule) => {
    const setting = settingIn(rule, tool, false);
    return rule.path && setting ? { path: rule.path, setting } : [];
  });
  return standing;
}
