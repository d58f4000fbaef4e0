import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import type { Files } from "../remove/plan";
import { FOLDERS, filesBelow } from "./files";

/** The text of one of the app's files, or "" if there is none. */
export function textOf(path: string): string {
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : "";
}

export function nextConfigText(): string {
  return textOf(readdirSync(".").find((name) => name.startsWith("next.config.")) ?? "");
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
  if (/(^|[{,])\s*basePath\b/m.test(nextConfigText())) {
    throw new Error("The kit's routes must be at the root of the host. Remove basePath from next.config.");
  }
}

/** What a file takes for itself: an address if it is served, and else the name that it is imported by. */
function claimOf(path: string): string {
  const name = path.toLowerCase().replace(/(\/index)?\.[cm]?[jt]sx?$/, "");
  const served = /^app(\/.+)\/(?:page|route)$/.exec(name) ?? /^(?:pages|public)(\/.+)/.exec(name);
  return served?.[1]?.replace(/\/\([^/]+\)/g, "") ?? name;
}

function isCommonJs(path: string): boolean {
  const text = path.endsWith(".js") && !path.startsWith("public/") ? textOf(path) : "";
  return /\bmodule\.exports\b|\brequire\(/.test(text) && !/^(import|export)\b/m.test(text);
}

/** A line for each of the app's files that is in the way of these. */
export function fileClashes(added: Files): string[] {
  const rivals = new Map(
    [...added].filter(([path, text]) => textOf(path) !== text).map(([path]) => [claimOf(path), path]),
  );
  const top = readdirSync(".").filter((name) => statSync(name, { throwIfNoEntry: false })?.isFile());
  return [...top, ...filesBelow(".", [...FOLDERS, "pages", "public"])].flatMap((path) => {
    const rival = rivals.get(claimOf(path));
    if (rival)
      return `${path}: it clashes with the kit's ${rival}. Move yours aside, and merge the two afterwards.`;
    return isCommonJs(path)
      ? `${path}: the kit needs "type": "module". Use import and export, or name it .cjs.`
      : [];
  });
}
