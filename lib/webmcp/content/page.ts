import { cleanPath } from "../core/paths";

/** Who may read a page, and when. Times are milliseconds since 1970. */
export interface Restriction {
  /** The viewer must be in one of these. */
  groups?: readonly string[];
  publishDate?: number;
  expiryDate?: number;
  hidden?: boolean;
}

/** A page as a source yields it. */
export interface SourcePage {
  /** Where visitors find it, the site's prefix included. */
  path: string;
  /** Where it came from, such as a file's name, for error messages. */
  origin: string;
  title: string;
  /** The body, without the title. Raw HTML in it is shown as text. */
  markdown: string;
  /** By default, a short hash of the path. */
  id?: string | number;
  description?: string;
  type?: string;
  typeTitle?: string;
  date?: number;
  order?: number;
  /** All of them must hold. They also hold for every page below this one's path. */
  restrictions?: readonly Restriction[];
}

/** A hand-written page, as an anonymous visitor is served it. */
export type RoutePage = Required<Pick<SourcePage, "path" | "title" | "description" | "markdown">>;

/** What a snapshot knows of a page without reading its text. */
export interface PageEntry {
  pageId: string | number;
  path: string;
  title: string;
  description: string;
  type: string;
  /** In ISO 8601. */
  date?: string;
  /** How many pages lie above it, plus one. The home page stands beside the top level, not above it. */
  depth: number;
  /** Its position in the snapshot's `rules`. */
  rule: number;
}

/** All of a page's restrictions, inherited ones too, folded into one. */
export interface ReadRule {
  /** The viewer must be in one group of each list. */
  groups: (readonly string[])[];
  from?: number;
  until?: number;
}

export interface Heading {
  anchor: string;
  text: string;
  level: number;
  /** Where its line starts in the page's Markdown. */
  start: number;
}

export interface PageBody {
  markdown: string;
  headings: Heading[];
}

/** Paths are compared without regard to case, or to how an accent is encoded. */
export function pathKey(path: string): string {
  return path.normalize().toLowerCase();
}

/** The path in a slug or in route params, where characters such as & and + may be encoded too. */
export function pathIn(text: string): string {
  return cleanPath(text.replace(/%(2[46bcf]|3[abd]|40)/gi, (code) => decodeURIComponent(code)));
}

/** The paths above a clean path, nearest first. */
export function pathsAbove(path: string): string[] {
  const parts = path.split("/").filter(Boolean);
  return parts.map((_, up) => `/${parts.slice(0, -1 - up).join("/")}`);
}

/** A clean path as it goes into a link. */
export function hrefOf(path: string): string {
  return path.replace(/[\s%()<>\\]/g, (char) =>
    char === "(" ? "%28" : char === ")" ? "%29" : encodeURIComponent(char),
  );
}

/** "brew-guide" as "Brew guide". */
export function titleFromName(name: string): string {
  return (
    name
      .replace(/[-_\s]+/g, " ")
      .trim()
      .replace(/^./u, (first) => first.toUpperCase()) || name
  );
}
