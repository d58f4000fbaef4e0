import { posix } from "node:path";
import type { Plan } from "./plan";

const CODE = /\.[cm]?[jt]sx?$/;
const IMPORT = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g;

/** A line for each import, in a file that stays, of a file or package that goes. */
export function brokenImports({ deleted, kept }: Plan, packages: string[]): string[] {
  const namesOf = (path: string): string[] => [path, path.replace(CODE, "").replace(/\/index$/, "")];
  const gone = new Set(deleted.flatMap(namesOf));
  for (const name of [...kept.keys()].flatMap(namesOf)) gone.delete(name);

  function isGone(importer: string, target: string): boolean {
    if (target.startsWith("@/")) return gone.has(target.slice(2));
    if (target.startsWith(".")) return gone.has(posix.join(posix.dirname(importer), target));
    return packages.some((name) => `${target}/`.startsWith(`${name}/`));
  }
  return [...kept]
    .filter(([path]) => CODE.test(path))
    .flatMap(([path, text]) =>
      [...text.matchAll(IMPORT)]
        .filter(([, target = ""]) => isGone(path, target))
        .map(([, target]) => `${path} imports ${target}`),
    );
}
