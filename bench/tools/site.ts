import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { buildSite } from "../../test/support/site";
import { writePages } from "../scale/pages";

/** A site's key under `sites`, and its pages. */
export const SIZES = { small: 100, large: 10_000 };
const BUILT_IN_TOOLS = 7;

const folderOf = (key: string): string => resolve("bench/.data/pages", key);

const pageOf = (key: string): string => `import { WebMcpProvider } from "@/components/webmcp";
  import { getManifest } from "@/lib/webmcp/server";
  export const metadata = { title: "Start" };
  export default async function Page() {
    return <WebMcpProvider manifest={await getManifest({ site: "${key}" })} />;
  }`;

export function writeContent(): void {
  for (const [key, count] of Object.entries(SIZES)) writePages(folderOf(key), count);
}

/** One build with a small and a large site, and this many tools. Content pages are not rendered. */
export function buildWithTools(count: number): ReturnType<typeof buildSite> {
  const keys = Object.keys(SIZES);
  const sites = Object.fromEntries(
    keys.map((key) => [key, { url: `/${key}`, content: { dir: folderOf(key) } }]),
  );
  const extra = Array.from({ length: count - BUILT_IN_TOOLS }, (_, at) => [
    `lib/webmcp/tools/extra/tool-${at}.ts`,
    `import { z } from "zod";
    export default { name: "tool-${at}", description: "Repeats a text.", annotations: { readOnlyHint: true },
      input: z.object({ text: z.string().max(${200 + at}) }), execute: (input) => input };`,
  ]);
  return buildSite({
    name: `tools-${count}`,
    kitOnly: true,
    files: {
      "webmcp.config.ts": `export default ${JSON.stringify({ rateLimit: { perClient: 1e9, perSite: 1e9 }, sites })};`,
      "app/(content)": null,
      "app/layout.tsx": readFileSync("bench/fixture/app/layout.tsx", "utf8"),
      ...Object.fromEntries([...keys.map((key) => [`app/${key}/page.tsx`, pageOf(key)]), ...extra]),
    },
  });
}
