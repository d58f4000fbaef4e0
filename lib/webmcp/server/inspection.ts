import type { Offer, Rule } from "../core/advertised";
import { cleanPath } from "../core/paths";
import { getViewer } from "../viewer";
import { callerOf } from "./caller";
import { decideFor } from "./offers";
import { getRegistry } from "./registry";
import { getSwitches } from "./switches";

export interface InspectedTool extends Offer {
  file: string;
  /** As in a `Decision`. */
  withheld?: string;
}

export interface Inspection {
  /** Every server tool, also those that no manifest names. */
  tools: InspectedTool[];
  rules: Rule[];
  /** Those of the viewer; null for an anonymous visitor. */
  groups: readonly string[] | null;
}

/** What the gate would decide on each tool, for the inspector. In production that is nobody's business. */
export async function inspect(headers: Headers, path: string): Promise<Inspection> {
  if (process.env.NODE_ENV !== "development") throw new Error("The inspector runs only under npm run dev.");
  const page = cleanPath(path);
  const { site } = callerOf({ headers }, page);
  const [registry, viewer, switches] = await Promise.all([getRegistry(), getViewer(headers), getSwitches()]);
  const tools = [...registry.values()].map((tool): InspectedTool => {
    const { name, provider, file, pages, access } = tool;
    const { withheld, consent } = decideFor(tool, { site, page, viewer, switches });
    return { name, provider, file, pages, access, withheld, consent };
  });
  return { tools, rules: [...site.rules, switches], groups: viewer?.groups ?? null };
}
