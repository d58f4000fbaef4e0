import { z } from "zod";
import { Problem } from "../finding";
import type { Page } from "../page";
import { parseJson } from "../probe";
import { toolShape } from "../tools";

// React writes a value that it has sent before as a reference, which is a string.
const tools = z.array(toolShape.nullable().catch(null)).transform((all) => all.flatMap((tool) => tool ?? []));
const manifestShape = z.object({
  enabled: z.boolean(),
  apiBasePath: z.string(),
  prefix: z.string(),
  tools,
  pageTools: tools.catch([]),
});
export type Manifest = z.output<typeof manifestShape>;

/** The JSON of the object that a text begins with. */
function leadingObject(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/\\.|["{}]/gs)) {
    // Inside a string the depth is negative, and braces do not count.
    if (token === '"') depth = -depth;
    else if (token === "{" && depth >= 0) depth++;
    else if (token === "}" && depth > 0 && --depth === 0) return text.slice(0, index + 1);
  }
  return "";
}

/** React sends a text of 1,024 characters or more as "$<id>", and a row `<id>:T<its bytes, in hex>,<text>`. */
function withLongTexts(json: string, payload: string): string {
  return json.replace(/(?<=:)"\$([\da-f]+)"/g, (reference, id) => {
    const [, size = "", rest] = new RegExp(`${id}:T([\\da-f]+),(.*)`, "s").exec(payload) ?? [];
    return rest
      ? JSON.stringify(Buffer.from(rest).toString("utf8", 0, Number.parseInt(size, 16)))
      : reference;
  });
}

/** The manifest that the page hands to its provider. */
export function readManifest({ payload }: Page): Manifest {
  const manifest = payload
    .split(/"manifest":(?=\{)/)
    .slice(1)
    .map((rest) => manifestShape.safeParse(parseJson(withLongTexts(leadingObject(rest), payload))).data)
    .find(Boolean);
  if (!manifest) {
    throw new Problem(
      "The page has no manifest, so it registers no tools.",
      "Wrap this page's layout in <WebMcpProvider manifest={await getManifest()}>.",
    );
  }
  if (!manifest.enabled)
    throw new Problem("WebMCP is off for this site.", "Set enabled: true in webmcp.config.ts.");
  return manifest;
}
