import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { cleanPath } from "../../../../core/paths";

const SOURCE_FILE = /\.([cm]?[jt]sx?|mdx?|json|ya?ml)$/;
const PAGE_FILE = /(^|\/)page\.([jt]sx?|mdx?)$/;
/** Private folders, parallel slots and intercepting routes have no address of their own. */
const NO_ADDRESS = /(^|\/)(_|@|\(\.+\))[^/]*\//;

const namesIn = (dir: string): string[] =>
  readdirSync(dir, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));

/** The page routes of both routers, such as "/shop/[id]", the most specific first. */
export function routePatterns(): string[] {
  const dir = ["app", "src/app"].find((each) => existsSync(each));
  const rank = (pattern: string): string =>
    pattern.replace(/[^/]+/g, (part) => `${/^\[*\.*/.exec(part)?.[0].length}`);
  const app = (dir ? namesIn(dir) : [])
    .filter((name) => PAGE_FILE.test(name) && !NO_ADDRESS.test(name))
    .map((name) => cleanPath(name.replace(/\([^/]*\)\//g, "").replace(PAGE_FILE, "")));
  const old = ["pages", "src/pages"]
    .flatMap((each) => (existsSync(each) ? namesIn(each) : []))
    .filter((name) => /\.([jt]sx?|mdx?)$/.test(name) && !/^(api\/|_|(404|500)\.)/.test(name))
    .map((name) => cleanPath(name.replace(/((^|\/)index)?\.\w+$/, "")));
  return [...app, ...old].sort((a, b) => rank(a).localeCompare(rank(b)));
}

export function fits(pattern: string, path: string): boolean {
  const [wanted = [], given = []] = [pattern, path].map((each) => each.split("/").filter(Boolean));
  const last = wanted.at(-1) ?? "";
  const least = wanted.length - Number(last.startsWith("[["));
  const hasLength = last.includes("[...") ? given.length >= least : given.length === wanted.length;
  return hasLength && wanted.every((part, at) => part.startsWith("[") || part === given[at]);
}

/** When a file that a page may be made from last changed. A folder's time covers a deleted file. */
export function lastEdit(dir = "."): number {
  return readdirSync(dir, { withFileTypes: true })
    .filter(({ name }) => !/^(\.|node_modules$|public$)/.test(name))
    .filter((entry) => entry.isDirectory() || SOURCE_FILE.test(entry.name))
    .reduce((latest, entry) => {
      const path = join(dir, entry.name);
      const own = statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;
      return Math.max(latest, own, entry.isDirectory() ? lastEdit(path) : 0);
    }, 0);
}
