import { ok, Problem, type Verdict, warn } from "../finding";
import { counted, type Tool } from "../tools";

/** Chrome's guidance, in characters, and the number of tools above which Lighthouse warns. */
const LIMITS = { name: 30, description: 500, parameter: 150, tools: 40 };

type Text = [label: string, text: string, limit: number];

/** The descriptions of parameters, at any depth. */
function parameterTexts(tool: string, schema: object): Text[] {
  const texts: Text[] = [];
  const nodes: [string, unknown][] = Object.entries(schema);
  for (const [key, node] of nodes) {
    if (typeof node !== "object" || node === null) continue;
    if ("description" in node && typeof node.description === "string")
      texts.push([`${tool}'s parameter ${key}`, node.description, LIMITS.parameter]);
    for (const child of Object.entries(node)) nodes.push(child);
  }
  return texts;
}

export function checkSizes(tools: readonly Tool[]): Verdict {
  const long = tools
    .flatMap(({ name, description, inputSchema }): Text[] => [
      [`the name ${name}`, name, LIMITS.name],
      [`${name}'s description`, description, LIMITS.description],
      ...parameterTexts(name, inputSchema),
    ])
    .filter(([, text, limit]) => text.length > limit)
    .map(([label, text, limit]) => `${label} (${text.length} of ${limit})`);
  if (long.length > 0) {
    throw new Problem(
      `${long.length} over Chrome's guidance, in characters: ${long.join(", ")}.`,
      "Shorten each in its file under lib/webmcp/tools.",
    );
  }
  if (tools.length <= LIMITS.tools) return ok(`The texts of ${counted(tools)} are within Chrome's guidance.`);
  return warn(
    `The site has ${counted(tools)}. Agents choose badly among more than ${LIMITS.tools} on one page.`,
    "Give tools `pages`, so that each page offers only its own.",
  );
}
