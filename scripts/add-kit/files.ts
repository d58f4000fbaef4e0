import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { PART_NAMES, within } from "../remove/parts";
import { type Files, planRemoval } from "../remove/plan";

export const FOLDERS = ["app", "components", "lib", "prisma", "scripts"];
const TOP_FILES = [".env.example", "instrumentation.ts", "package.json", "prisma.config.ts", "vercel.json"];

const isKit = within([
  ...["%5Fwebmcp", ".well-known", "api/cron", "llms.txt", "mcp"].map((route) => `app/${route}`),
  ...["components/console", "components/webmcp", "lib", "prisma", "scripts", ...TOP_FILES],
]);
const isLeftOut = within([
  ...["lib/db/generated", "lib/webmcp/testing", "scripts/add-kit*", "scripts/remove*"],
  ...PART_NAMES.map((name) => `prisma/migrations/*_${name}`),
]);

export function filesBelow(root: string, folders: string[]): string[] {
  return folders
    .filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(root, join(parentPath, name)).replaceAll("\\", "/"));
}

/** The starter's files that make up the kit, with every removable part taken out. */
export function kitFiles(starter: string): Files {
  const files = [...filesBelow(starter, FOLDERS), ...TOP_FILES]
    .filter((path) => isKit(path) && !isLeftOut(path) && !path.endsWith(".DS_Store"))
    .map((path): [string, string] => [path, readFileSync(join(starter, path), "utf8")]);
  return planRemoval(new Map(files), PART_NAMES).kept;
}
