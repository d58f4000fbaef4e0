import { keysOf, type ToolSettings } from "../../core/advertised";
import { suggest } from "../../core/nearest";
import { pageTools } from "../../core/page-tools";
import { settingsError } from "../../core/settings/check";
import type { Layer } from "../../core/settings/resolve";
import { toolSettings } from "../../core/settings/schema";
import type { Tool } from "./definition";

const SHARED = Object.keys(toolSettings.shape);

/** A tool's own setting must be one that it declares, and of the same kind as its default. */
function ownProblems(place: string, written: ToolSettings, tools: Tool[]): string[] {
  const defaults: Record<string, unknown> = Object.assign({}, ...tools.map((tool) => tool.settings));
  return Object.entries(written).flatMap(([key, value]) => {
    if (SHARED.includes(key)) return [];
    const known = [...SHARED, ...Object.keys(defaults)];
    if (!known.includes(key)) return `${place}.${key} is not a setting.${suggest(key, known)}`;
    const standard = defaults[key];
    if (typeof value !== typeof standard) return `${place}.${key} must be a ${typeof standard}.`;
    return typeof value === "number" && Number(standard) > 0 && !(value > 0)
      ? `${place}.${key} must be above 0.`
      : [];
  });
}

/** Throws when a key under `tools` names nothing: a typo must not leave a tool on. */
export function checkToggles(layers: readonly Layer[], tools: readonly Tool[]): void {
  const serverKeys = tools.flatMap(keysOf);
  const known = [...new Set([...serverKeys, "form", ...pageTools.map((tool) => tool.name)])];
  const problems = layers.flatMap((layer) => [
    ...Object.entries(layer.tools).flatMap(([key, written]) => {
      const place = `${layer.place}tools["${key}"]`;
      const named = tools.filter((tool) => keysOf(tool).includes(key));
      if (known.includes(key)) return ownProblems(place, written, named);
      return `${place} is no tool or provider key.${suggest(key, known)} A component's tool goes under browserTools.`;
    }),
    ...Object.keys(layer.browserTools)
      .filter((key) => serverKeys.includes(key))
      .map((key) => `${layer.place}browserTools["${key}"] names a server tool. Move it under tools.`),
  ]);
  if (problems.length > 0) throw settingsError(problems);
}
