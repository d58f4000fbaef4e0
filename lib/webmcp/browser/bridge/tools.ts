import { RELAY_TOOLS, relayName } from "../../core/relay";
import type { PageTool } from "../types";

export interface BridgeTools {
  offered: PageTool[];
  /** For each tool that is left out, the tool that has its name on the bridge. */
  clashes: Map<string, string>;
}

/** Leaves out what the relay would merge. The site's own tools come first, then the page's by age. */
export function bridgeTools(tools: readonly PageTool[]): BridgeTools {
  const holders = new Map(RELAY_TOOLS.map((name) => [name, name]));
  const sorted: BridgeTools = { offered: [], clashes: new Map() };
  for (const tool of tools.toSorted((a, b) => Number("run" in a) - Number("run" in b))) {
    const holder = holders.get(relayName(tool.name));
    if (holder) sorted.clashes.set(tool.name, holder);
    else {
      holders.set(relayName(tool.name), tool.name);
      sorted.offered.push(tool);
    }
  }
  return sorted;
}

/** The relay passes a title on only among the annotations. */
export function describeForRelay({ name, title, description, inputSchema, annotations }: PageTool): object {
  return { name, description, inputSchema, annotations: { ...annotations, title } };
}
