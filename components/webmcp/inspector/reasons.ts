import type { Runtime } from "@/lib/webmcp/browser/types";
import { decide, keysOf, type Offer, type Rule } from "@/lib/webmcp/core/advertised";
import type { Inspection } from "@/lib/webmcp/server/inspection";

export interface Absence {
  name: string;
  /** A word or two. */
  kind: string;
  /** The cause, and what would change it. */
  reason: string;
}

type Page = Pick<Runtime, "manifest" | "page" | "viewerKey" | "tools" | "withheld" | "custom" | "grant">;
type Explanation = Omit<Absence, "name">;

function byConsent(category: string, { manifest: { consent } }: Page): Explanation {
  const name = consent.categories[category] ?? category;
  const how =
    consent.provider === "native"
      ? `Native consent reads window.__webmcp_consent["${name}"].`
      : `Grant "${name}" in ${consent.provider}.`;
  return { kind: "Consent", reason: `The visitor has not granted "${category}". ${how}` };
}

function byAccess({ access }: Offer, groups: Inspection["groups"] | undefined): Explanation {
  const who = typeof access === "object" ? `a viewer in ${access.join(" or ")}` : "a signed-in viewer";
  const now = groups ? `This one is in ${groups.join(", ") || "no group"}.` : "Nobody is signed in.";
  return { kind: groups ? "Group" : "Sign-in", reason: `It needs ${who}. ${now}` };
}

function byRule(tool: Offer, source: string, rules: readonly Rule[], page: Page): Explanation {
  const rule = rules.find((candidate) => candidate.source === source);
  const key = keysOf(tool).find((candidate) => rule?.tools[candidate]?.enabled === false) ?? tool.name;
  if (source === "console") return { kind: "Console", reason: `The console's switch for "${key}" is off.` };
  const block = page.custom.has(tool.name) ? source.replace(/tools$/, "browserTools") : source;
  return {
    kind: rule?.path ? "Page rule" : "Setting",
    reason: `${block}["${key}"].enabled is false in webmcp.config.ts.`,
  };
}

function explain(tool: Offer, cause: string | undefined, page: Page, server?: Inspection): Explanation {
  const { manifest } = page;
  const rules = server?.rules ?? manifest.rules;
  if (!manifest.enabled) return { kind: "Setting", reason: "enabled is false in webmcp.config.ts." };
  if (cause === "pages") {
    return { kind: "Page rule", reason: `Its definition offers it only on ${tool.pages?.join(", ")}.` };
  }
  if (cause === "access") return byAccess(tool, server?.groups);
  if (cause === "consent") {
    const { consent = "" } = decide(tool, { rules, prefix: manifest.prefix, page: page.page });
    return byConsent(consent, page);
  }
  if (cause) return byRule(tool, cause, rules, page);
  return tool.access && !page.viewerKey
    ? { kind: "Sign-in", reason: "This viewer may use it, but <WebMcpProvider> has no viewerKey." }
    : { kind: "Pending", reason: "The server offers it, and the page has not heard yet. Reload the page." };
}

/** Every tool that the page does not have now, and why. Until the server has answered, those that the page knows. */
export function absences(page: Page, server?: Inspection): Absence[] {
  const { manifest, grant, custom, tools, withheld } = page;
  const known = [
    ...custom.values(),
    ...manifest.pageTools,
    ...manifest.tools,
    ...(grant?.tools ?? []),
    ...(server?.tools ?? []),
  ];
  return [...new Map<string, Offer>(known.map((tool) => [tool.name, tool])).values()]
    .filter(({ name }) => !tools.some((tool) => tool.name === name))
    .map((tool) => {
      const cause = server?.tools.find(({ name }) => name === tool.name)?.withheld ?? withheld.get(tool.name);
      return { name: tool.name, ...explain(tool, cause, page, server) };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}
