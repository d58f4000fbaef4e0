import { covers } from "./paths";
import type { Access, Viewer } from "./viewer";

/** What webmcp.config.ts may say about a tool name or a provider key. */
export interface ToolSettings {
  enabled?: boolean;
  consent?: { required?: boolean; category?: string };
  remote?: boolean;
  timeoutSeconds?: number;
  [own: string]: unknown;
}

/** One layer of settings: the top level, a site, a page rule or the console's switches. */
export interface Rule {
  /** Where it is written, such as `pages["/checkout"]`. */
  source: string;
  /** Limits the rule to this page and all below it. */
  path?: string;
  tools: Record<string, ToolSettings>;
}

/** What the decision needs to know of a tool. */
export interface Offer {
  name: string;
  provider?: string;
  pages?: readonly string[];
  consent?: string;
  access?: Access;
}

export interface Situation {
  /** Later rules override earlier ones, but none turns on what another turned off. */
  rules: readonly Rule[];
  /** The site's path prefix. Page paths may be written with or without it. */
  prefix: string;
  /** null: the call comes from no page. Left out: the page is not known yet, so no page limit applies. */
  page?: string | null;
  viewer?: Viewer | null;
}

export interface Decision {
  /** Why the tool is withheld: a rule's source, "pages" or "access". Absent when it is advertised. */
  withheld?: string;
  /** The category that the visitor must have granted. */
  consent?: string;
  settings: ToolSettings;
}

/** The keys under which settings can name a tool, from the widest to the narrowest. */
export function keysOf({ name, provider = name }: Offer): string[] {
  return [name.startsWith("form-") ? "form" : provider, provider, name];
}

/** The one answer to "does this viewer have this tool on this site and page?", on both sides. */
export function decide(tool: Offer, { rules, prefix, page, viewer }: Situation): Decision {
  const here = (path: string): boolean =>
    !!page && (covers(path, page) || covers(path, page.slice(prefix.length)));
  const { access } = tool;
  const decision: Decision = { consent: tool.consent, settings: {} };

  for (const rule of rules) {
    if (rule.path && !here(rule.path)) continue;
    for (const settings of keysOf(tool).map((key) => rule.tools[key])) {
      Object.assign(decision.settings, settings);
      if (settings?.enabled === false) decision.withheld ??= rule.source;
      if (settings?.consent) {
        const { required = true, category = decision.consent ?? "functional" } = settings.consent;
        decision.consent = required ? category : undefined;
      }
    }
  }
  if (page !== undefined && tool.pages && !tool.pages.some(here)) decision.withheld ??= "pages";
  if (
    access &&
    !(viewer && (access === "signed-in" || access.some((group) => viewer.groups.includes(group))))
  ) {
    decision.withheld ??= "access";
  }
  return decision;
}
