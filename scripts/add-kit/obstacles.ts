import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Files } from "../remove/plan";

/** The text of one of the app's files, or "" if there is none. */
export function textOf(path: string): string {
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : "";
}

export function checkLayout(): void {
  if (!existsSync("package.json"))
    throw new Error("There is no package.json here. Run this in your app's folder.");
  if (existsSync("src/app")) {
    throw new Error(
      'The kit needs app/ at the top, and this app has src/app. Move what is in src/ up, and point "@/*" in tsconfig.json at "./*".',
    );
  }
  if (!existsSync("app")) throw new Error("There is no app/ here. The kit needs the App Router.");
  if (!/"@\/\*"\s*:\s*\[\s*"\.\/\*"/.test(textOf("tsconfig.json"))) {
    throw new Error('The kit needs TypeScript, with "paths": { "@/*": ["./*"] } in tsconfig.json. Add that.');
  }
}

const stemOf = (path: string): string => basename(path).replace(/\.[cm]?[jt]sx?$/, "");

/** The app's files that are at this path or would contend with it, as instrumentation.js or a route's page would. */
function rivalsOf(path: string): string[] {
  const folder = dirname(path);
  const stems = stemOf(path) === "route" ? ["route", "page"] : [stemOf(path)];
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => !entry.isDirectory() && stems.includes(stemOf(entry.name).toLowerCase()))
    .map(({ name }) => (folder === "." ? name : `${folder}/${name}`));
}

/** A line for each of the app's files that is in the way of these. */
export function fileClashes(added: Files): string[] {
  const taken = [...added].flatMap(([path, text]) => (textOf(path) === text ? [] : rivalsOf(path)));
  const commonJs = readdirSync(".").filter(
    (name) => name.endsWith(".js") && /\bmodule\.exports\b/.test(textOf(name)),
  );
  return [
    ...taken.map(
      (path) => `${path}: the kit has such a file too. Move yours aside, and merge the two afterwards.`,
    ),
    ...commonJs.map(
      (name) => `${name}: the kit needs "type": "module". Use \`export default\` in this file.`,
    ),
  ];
}
