// Run in another app's folder: see docs/existing-app.md. It imports no package, so the starter need not be installed.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { kitFiles } from "./add-kit/files";
import { checkLayout, fileClashes, nextConfigText, textOf } from "./add-kit/obstacles";
import { mergePackages } from "./add-kit/package-json";
import { runCommand } from "./command";
import { PLAIN_SITE } from "./remove/parts";
import type { Files } from "./remove/plan";

const IGNORED = "# WebMCP\n/.data/\n/.webmcp/\n/lib/db/generated/\n";

const BLOCKING_LAYOUT = `import type { ReactNode } from "react";

// With cacheComponents, this lets the console wait for the viewer outside a Suspense boundary.
export const instant = false;

export default function ConsoleLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
`;

const settings = (more: string): string =>
  `// Edit this file to name your site, switch tools off or change limits.
import { defineConfig } from "./lib/webmcp";

export default defineConfig({
  name: "${PLAIN_SITE.name}",
  description: "${PLAIN_SITE.description}",
${more}});
`;

/** The files that depend on what the app is like. */
function fittedFiles(): Files {
  const files: Files = new Map([["webmcp.config.ts", settings("")]]);
  // By default all Markdown in content/ is published, and the app may keep anything there.
  if (existsSync("content")) {
    files.set("webmcp.config.ts", settings('  content: { dir: "webmcp-content" },\n'));
    files.set("webmcp-content/.gitkeep", "");
  }
  if (/^\s*cacheComponents:\s*true/m.test(nextConfigText())) {
    files.set("app/%5Fwebmcp/console/layout.tsx", BLOCKING_LAYOUT);
  }
  return files;
}

function appended(path: string, more: string): [string, string] {
  const text = textOf(path);
  return [path, text.includes(more) ? text : `${text}${text && "\n"}${more}`];
}

await runCommand(async () => {
  checkLayout();
  const kit = kitFiles(fileURLToPath(new URL("..", import.meta.url)));
  const { merged, clashes, raised } = mergePackages(
    JSON.parse(textOf("package.json")),
    JSON.parse(kit.get("package.json") ?? ""),
  );
  const edited: Files = new Map([
    ["package.json", `${JSON.stringify(merged, null, 2)}\n`],
    // Next.js compiles for its own list of browsers. The target only decides what the type checker accepts.
    [
      "tsconfig.json",
      textOf("tsconfig.json").replace(/("target"\s*:\s*)"es(5|6|201\d|202[012])"/i, '$1"ES2023"'),
    ],
    appended(".gitignore", IGNORED),
    appended(".env.example", kit.get(".env.example") ?? ""),
  ]);
  const added: Files = new Map([...kit, ...fittedFiles()].filter(([path]) => !edited.has(path)));

  const problems = [...fileClashes(added), ...clashes];
  if (problems.length > 0)
    throw new Error(`Nothing was changed. First see to these:\n${problems.join("\n")}`);
  for (const [path, text] of [...added, ...edited]) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  for (const line of raised) console.log(line);
  console.log(`Added ${added.size} files, and added to ${[...edited.keys()].join(", ")}.`);
  console.log(
    "Next, run `npm install`, and edit next.config.ts and app/layout.tsx as docs/existing-app.md shows.",
  );
});
