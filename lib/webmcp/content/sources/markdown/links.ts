import { posix } from "node:path";
import { cleanPath, covers } from "../../../core/paths";
import { hrefOf, pathKey } from "../../page";
import { EXTENSION } from "./files";

export interface Linkable {
  /** The file's name below the content folder. */
  name: string;
  /** The path that its name alone would give it. */
  place: string;
  /** The path that it is served at. */
  path: string;
  aliases: readonly string[];
}

interface Links<Page> {
  /** The page that a link in `from` means. */
  find(from: Page, href: string): Page | undefined;
  /** A link as it works from anywhere on the site; "" if it leads nowhere. */
  resolve(from: Page, href: string): string;
}

/** "guides/index.md" as "/guides". */
export function placeOf(name: string): string {
  return cleanPath(name.replace(EXTENSION, "").replace(/(^|\/)_?index$/i, ""));
}

/** `rootNames` are first segments that links may have and paths here do not, as in /en/guides. */
export function linkResolver<Page extends Linkable>(
  pages: readonly Page[],
  mount: string,
  rootNames: readonly string[],
): Links<Page> {
  const roots = rootNames.map((name) => pathKey(`/${name}`));
  const languages = roots.filter((root) => /^\/[a-z]{2}(-\w+)?$/.test(root));
  const served = new Map(pages.map((page) => [pathKey(page.path), page]));
  const filed = new Map([
    ...pages.flatMap((page) => page.aliases.map((alias) => [pathKey(cleanPath(alias)), page] as const)),
    ...pages.map((page) => [pathKey(page.place), page] as const),
  ]);

  function find(from: Page, href: string): Page | undefined {
    const target = href.replace(/[?#].*/s, "").replace(/\.html?$/i, "");
    if (!target) return from;
    const key = (...parts: string[]): string => pathKey(placeOf(posix.join("/", ...parts)));
    const inFolder = (place: string): Page | undefined =>
      served.get(pathKey(cleanPath(mount + place))) ?? filed.get(place);
    if (!target.startsWith("/")) {
      // Authors write a relative link from the file, from the page's address, or from the folder's top.
      return (
        filed.get(key(posix.dirname(from.name), target)) ??
        served.get(key(from.path, "..", target)) ??
        served.get(key(from.path, target)) ??
        (/\w[./]\w/.test(target) ? filed.get(key(target)) : undefined)
      );
    }
    const path = key(target);
    const root = roots.find((name) => covers(name, path));
    // The site's home page is not the index of a folder that is mounted below it.
    if (path === "/") return served.get(path);
    return (
      served.get(path) ?? inFolder(path) ?? (root ? inFolder(path.slice(root.length) || "/") : undefined)
    );
  }

  function resolve(from: Page, href: string): string {
    if (!href || /^(javascript|vbscript|data|file):/i.test(href)) return "";
    if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(href)) return href;
    const [, target = "", rest = ""] = /^([^?#]*)(.*)/s.exec(href) ?? [];
    const page = find(from, href);
    if (page) return hrefOf(page.path) + rest;
    if (EXTENSION.test(target) && !target.startsWith("/")) return "";
    // A page that was never translated is not on this site, and neither is its language's prefix.
    const isGone = languages.some((root) => covers(root, pathKey(target)) && !covers(root, pathKey(mount)));
    if (target.startsWith("/")) return isGone ? "" : href;
    // What is left may be a file in public/ or a route of the app's own; a bare word is neither.
    return /[./]/.test(target)
      ? posix.join(hrefOf(mount), hrefOf(posix.dirname(from.name)), target) + rest
      : "";
  }

  return { find, resolve };
}
