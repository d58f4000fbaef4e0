import { type Decision, decide } from "../../core/advertised";
import type { ToolDefinition } from "../../core/tool";
import type { Viewer } from "../../core/viewer";
import { decideFor } from "../offers";
import { getRegistry } from "../registry";
import { getSwitches } from "../switches";
import type { Call } from "./call";
import { Refusal, refused } from "./outcome";

export interface Offered extends Decision {
  tool: ToolDefinition;
}

/** What is switched off for agents stays open to people, who need only have access. */
function offerForm(form: ToolDefinition, viewer: Viewer | null): Offered {
  return { ...decide(form, { rules: [], prefix: "", viewer }), consent: undefined, tool: form };
}

async function offerTool(
  { name, caller, page, channel }: Call,
  viewer: Viewer | null,
): Promise<Offered | undefined> {
  const audience = {
    site: caller.site,
    page,
    viewer,
    switches: await getSwitches(),
    remote: channel === "mcp",
  };
  const tool = (await getRegistry()).get(name);
  return tool && { ...decideFor(tool, audience), tool };
}

/** An unknown tool, one that is off and one that is not for this viewer all look alike. */
export async function requireAdvertised(call: Call, viewer: Viewer | null): Promise<Offered> {
  const offered = call.form ? offerForm(call.form, viewer) : await offerTool(call, viewer);
  if (!offered || offered.withheld) throw new Refusal(refused("tool_not_found"));
  return offered;
}
