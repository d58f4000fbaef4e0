import { pageTools } from "../../core/page-tools";
import { RELAY_TOOLS, relayName } from "../../core/relay";
import { messageOf, recordOf } from "../../core/unknown";
import { settings } from "../settings";
import { checkToggles } from "./check-toggles";
import { type Tool, toolsIn } from "./definition";
import { toolFiles } from "./files";
import { inputOf } from "./input";

export type { Tool };

/** The bridge's relay spells - and . as _, so names that differ only there would become one. */
function checkNames(tools: readonly Tool[]): void {
  const taken = new Map<string, { name: string; file: string }>();
  const reserved = [
    ...pageTools.map(({ name }) => ({ name, file: "the provider" })),
    ...RELAY_TOOLS.map((name) => ({ name, file: "the bridge's relay" })),
  ];
  for (const tool of [...reserved, ...tools]) {
    const key = relayName(tool.name);
    const other = taken.get(key);
    if (other) {
      const clash =
        other.name === tool.name ? "is already used" : `becomes the same as "${other.name}" on the bridge,`;
      throw new Error(`${tool.file}: the tool name "${tool.name}" ${clash} in ${other.file}. Rename one.`);
    }
    taken.set(key, tool);
  }
}

async function checkInput(tool: Tool): Promise<void> {
  try {
    await inputOf(tool, { ...tool.settings });
  } catch (cause) {
    throw new Error(`${tool.file}: the tool "${tool.name}" cannot be offered, because ${messageOf(cause)}`);
  }
}

async function load(): Promise<ReadonlyMap<string, Tool>> {
  const files = Object.entries(toolFiles).map(async ([path, open]) =>
    toolsIn(path.slice("./".length), recordOf(await open()).default),
  );
  const tools = (await Promise.all(files)).flat();
  checkNames(tools);
  checkToggles(settings.layers, tools);
  await Promise.all(tools.map(checkInput));
  return new Map(tools.map((tool) => [tool.name, tool]));
}

let registry: Promise<ReadonlyMap<string, Tool>> | undefined;

/** Every server tool by name, on or off. Rejects, naming the file, when a definition is faulty. */
export function getRegistry(): Promise<ReadonlyMap<string, Tool>> {
  registry ??= load();
  return registry;
}
