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

async function lookUp(call: Call, viewer: Viewer | null): Promise<Offered | undefined> {
  // What is switched off for agents stays open to people, who need only have access.
  if (call.form)
    return { ...decide(call.form, { rules: [], prefix: "", viewer }), consent: undefined, tool: call.form };
  const switches = await getSwitches();
  const tool = (await getRegistry()).get(call.name);
  const audience = {
    site: call.caller.site,
    page: call.page,
    viewer,
    switches,
    remote: call.channel === "mcp",
  };
  return tool && { ...decideFor(tool, audience), tool };
}

/** An unknown tool, one that is off and one that is not for this viewer all look alike. */
export async function requireAdvertised(call: Call, viewer: Viewer | null): Promise<Offered> {
  const offered = await lookUp(call, viewer);
  if (!offered || offered.withheld) throw new Refusal(refused("tool_not_found"));
  return offered;
}
