import { keysOf, type Rule } from "../../core/advertised";
import { pageTools } from "../../core/page-tools";
import type { JsonSchema } from "../../core/schema/types";
import { decideFor } from "../offers";
import { getRegistry, type Tool } from "../registry";
import { inputOf } from "../registry/input";
import { settings } from "../settings";
import { ruleOf } from "../switches";
import { type Standing, standingOf } from "./standing";
import { listSwitches, type Switch } from "./switches";

export interface ListedTool
  extends Pick<Tool, "name" | "title" | "description" | "annotations" | "access" | "pages" | "file"> {
  /** The keys whose switches turn it off. */
  keys: string[];
  confirms: boolean;
  /** It runs in the browser alone, so its calls are not in the log. */
  inBrowser: boolean;
  /** One for all sites, unless their settings shape it differently. */
  schemas: { sites: string[]; schema: JsonSchema }[];
  standings: Standing[];
}

export interface Provider {
  key: string;
  /** Its file, or its folder if it has several. */
  source: string;
  tools: ListedTool[];
}

export interface Catalog {
  providers: Provider[];
  switches: Switch[];
}

/** The tools that only a browser answers, in the shape of the others. The server never runs them. */
const browserOnly: Tool[] = pageTools.map((entry) => ({
  ...entry,
  file: "lib/webmcp/core/page-tools.ts",
  provider: entry.name,
  execute: () => undefined,
}));

async function schemasOf(tool: Tool): Promise<ListedTool["schemas"]> {
  const variants = new Map<string, ListedTool["schemas"][number]>();
  for (const site of settings.sites) {
    const { schema } = await inputOf(tool, decideFor(tool, { site }).settings);
    const text = JSON.stringify(schema);
    variants.set(text, { schema, sites: [...(variants.get(text)?.sites ?? []), site.key] });
  }
  return [...variants.values()];
}

async function list(tool: Tool, switches: Rule): Promise<ListedTool> {
  const { name, title, description, annotations, access, pages, file } = tool;
  const inBrowser = browserOnly.includes(tool);
  return {
    ...{ name, title, description, annotations, access, pages, file, inBrowser },
    keys: [...new Set(keysOf(tool))],
    confirms: Boolean(tool.confirm),
    schemas: await schemasOf(tool),
    standings: settings.sites.map((site) => standingOf(tool, site, switches, !inBrowser)),
  };
}

/** Every provider and tool, on or off. */
export async function readCatalog(): Promise<Catalog> {
  const switches = await listSwitches();
  const rule = ruleOf(switches);
  const tools = [...(await getRegistry()).values(), ...browserOnly];
  const providers = [...new Set(tools.map((tool) => tool.provider))].map(async (key): Promise<Provider> => {
    const own = tools.filter((tool) => tool.provider === key);
    const [file, ...others] = new Set(own.map((tool) => tool.file));
    const source = file && others.length === 0 ? file : `lib/webmcp/tools/${key}/`;
    return { key, source, tools: await Promise.all(own.map((tool) => list(tool, rule))) };
  });
  return { providers: await Promise.all(providers), switches };
}
