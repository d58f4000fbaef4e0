import { env } from "../../../../../env";
import type { Rule } from "../../../../core/advertised";
import type { Direct } from "../../../../core/settings/contentstack";
import type { Site } from "../../../../core/site";
import type { ToolDefinition } from "../../../../core/tool";
import { usesContentstack } from "../stack";

const TOOLS = ["search", "navigation", "page-content", "list-content-types"];

export function directManifest(
  site: Site,
  registry: ReadonlyMap<string, ToolDefinition>,
): { direct?: Direct } {
  if (!site.enabled || !usesContentstack(site) || site.content.mode !== "direct") return {};
  const tools = TOOLS.flatMap((name) => registry.get(name) ?? []);
  const guarded = tools.find(({ access }) => access);
  if (guarded) {
    throw new Error(
      `The tool "${guarded.name}" has \`access\`, which direct mode cannot enforce: it publishes a token that reads everything. Set content.mode to "proxy".`,
    );
  }
  const defaults: Rule = {
    source: "",
    tools: Object.fromEntries(tools.map((tool) => [tool.name, { ...tool.settings }])),
  };
  const rules = site.rules.map((rule) => ({
    ...rule,
    tools: Object.fromEntries(Object.entries(rule.tools).filter(([name]) => TOOLS.includes(name))),
  }));
  return {
    direct: {
      stack: { ...site.content, credentials: env.contentstack },
      tools: tools.map(({ name }) => name),
      rules: [defaults, ...rules.filter((rule) => Object.keys(rule.tools).length > 0)],
      ...(site.content.routes && { routesUrl: `/api/contentstack/routes/${site.key}` }),
      maxChars: site.maxChars,
      url: site.url,
    },
  };
}
