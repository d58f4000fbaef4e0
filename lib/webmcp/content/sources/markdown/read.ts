import { posix, relative, sep } from "node:path";
import { cleanPath } from "../../../core/paths";
import type { Site } from "../../../core/site";
import { bodyOf } from "../../markdown/parser";
import { pathKey, pathsAbove, type SourcePage, titleFromName } from "../../page";
import { cleanMarkdown } from "./clean/clean";
import { type Details, detailsOf, paramOf } from "./details";
import { FileFault } from "./fault";
import { listFiles, readText } from "./files";
import { type FrontMatter, splitFrontMatter } from "./front-matter";
import { type Linkable, linkResolver, placeOf } from "./links";

type Folder = Pick<Site, "locale" | "prefix"> & { content: { dir: string; basePath: string } };

interface Draft extends Details, Linkable, FrontMatter {}

const MAX_FAULTS = 20;

/** Runs a step on every file, and fails with the name and line of each that it could not read. */
function forEachFile<File extends { name: string }, Result>(
  dir: string,
  files: readonly File[],
  step: (file: File) => Result,
): Result[] {
  const faults: string[] = [];
  const results = files.flatMap((file) => {
    try {
      return faults.length < MAX_FAULTS ? [step(file)] : [];
    } catch (cause) {
      if (!(cause instanceof FileFault)) throw cause;
      faults.push(`  - ${posix.join(dir, file.name)}:${cause.line}: ${cause.message}`);
      return [];
    }
  });
  if (faults.length > 0) throw new Error(`The content cannot be read:\n${faults.join("\n")}`);
  return results;
}

/** A slug without a slash replaces the last part of the path; one with a slash is the whole path. */
function pathOf(place: string, slug: string | undefined): string {
  if (!slug) return place;
  return slug.replace(/(?<=.)\/$/, "").includes("/") ? `/${slug}` : `${posix.dirname(place)}/${slug}`;
}

/** A page is shown under its title, so an opening heading that is the title leaves the body. */
function titled(draft: Draft, markdown: string): Pick<SourcePage, "title" | "markdown"> {
  const opens = /^(# .*|.+\n=+ *$)\n*/m.exec(markdown);
  const first = draft.title && opens?.index !== 0 ? undefined : bodyOf(markdown).headings[0];
  const title = draft.title || first?.text || titleFromName(posix.basename(draft.place)) || "Home";
  const repeats = opens?.index === 0 && first?.text.toLowerCase() === title.toLowerCase();
  return { title, markdown: repeats ? markdown.slice(opens[0].length) : markdown };
}

/** The Markdown source: every page of a site's content folder, but for those of `others`, the other sites. */
export function readMarkdownPages(site: Folder, others: readonly Folder[] = []): SourcePage[] {
  const { content, prefix, locale } = site;
  const { dir, basePath } = content;
  const theirs = others
    .map((other) => relative(dir, other.content.dir).replaceAll(sep, "/"))
    .filter((folder) => folder && !folder.startsWith(".."));
  const files = listFiles(dir).filter(({ name }) => !theirs.some((folder) => name.startsWith(`${folder}/`)));
  const mount = cleanPath(prefix + basePath);
  const own = forEachFile(dir, files, (file): Draft => {
    const matter = splitFrontMatter(readText(dir, file));
    const details = detailsOf(matter);
    const place = placeOf(file.name.replace(/[?#]/g, "").normalize());
    const path = cleanPath(`${mount}/${pathOf(place, details.slug)}`);
    return { ...matter, ...details, name: file.name, place, path };
  });

  // Restrictions follow the folders here and the paths later, so a slug cannot move a page out of their reach.
  const byPlace = new Map<string, Draft[]>();
  for (const draft of own)
    byPlace.set(pathKey(draft.place), [...(byPlace.get(pathKey(draft.place)) ?? []), draft]);
  const drafts = own.map((draft): Draft => {
    const above = pathsAbove(pathKey(draft.place)).flatMap((place) => byPlace.get(place) ?? []);
    return { ...draft, restrictions: [draft, ...above].flatMap((each) => each.restrictions ?? []) };
  });

  const shown = drafts.filter(({ restrictions }) => !restrictions?.some(({ hidden }) => hidden));
  const links = linkResolver(shown, mount, [locale, posix.basename(dir)]);
  const clean = (draft: Draft, mayInclude: boolean): string =>
    cleanMarkdown(draft.body, {
      mdx: /\.mdx$/i.test(draft.name),
      firstLine: draft.head.split("\n").length,
      link: (href) => links.resolve(draft, href),
      param: (name) => paramOf(draft.data, name),
      include(name) {
        const other = mayInclude ? links.find(draft, name) : undefined;
        const open = other?.restrictions?.every((each) => Object.values(each).every((value) => !value));
        return other && open && other.path === cleanPath(mount + other.place) ? clean(other, false) : "";
      },
    });

  return forEachFile(dir, drafts, (draft): SourcePage => {
    const { name, path, id, description, type, date, order, restrictions } = draft;
    const origin = posix.join(dir, name);
    return {
      path,
      origin,
      id,
      description,
      type,
      date,
      order,
      restrictions,
      ...titled(draft, clean(draft, true)),
    };
  });
}
