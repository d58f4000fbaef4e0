import { posix } from "node:path";
import { cleanPath } from "../../../core/paths";
import type { Site } from "../../../core/site";
import { bodyOf } from "../../markdown/parser";
import { plainText } from "../../markdown/text";
import { pathKey, type RoutePage, titleFromName } from "../../page";
import { choiceFor } from "./choice";
import type { Reading } from "./html/read";

const SEPARATOR = / [|·•–—:/-] /g;

function repeated(values: string[]): Set<string> {
  const seen = new Set<string>();
  return new Set(values.filter((value) => seen.size === seen.add(value).size));
}

/** "Pricing · Acme" is "Pricing", if "Acme" is the site's name or "Pricing" the page's heading. */
function ownTitle(title: string, heading: string, name: string): string {
  const parts = title.split(SEPARATOR);
  if (title === name) return "";
  if (heading && parts.includes(heading)) return heading;
  for (const { 0: mark, index } of title.matchAll(SEPARATOR)) {
    const [before, after] = [title.slice(0, index), title.slice(index + mark.length)];
    if (before === name || after === name) return after === name ? before : after;
  }
  return title;
}

/** Drops the first block if it only says what the page's title or description does. */
function withoutOpening(markdown: string, text: string): string {
  const [first = ""] = markdown.split("\n\n", 1);
  const says = plainText(first.replace(/^# | \{#\S+\}$/g, ""));
  return text && says === text ? markdown.slice(first.length).trimStart() : markdown;
}

/** The pages that were read, and those that `content.routes.describe` gives. */
export function routePages(readings: Reading[], site: Site): RoutePage[] {
  if (!site.content.routes) return [];
  // What several pages say alike comes from their layout.
  const titles = repeated(readings.map(({ title }) => title));
  const descriptions = repeated(readings.map(({ description }) => description)).add(site.description);
  const pages = new Map<string, RoutePage>();
  for (const reading of readings) {
    const { path } = reading;
    const isHome = path === (site.prefix || "/");
    const heading = bodyOf(reading.markdown).headings.find(({ level }) => level === 1)?.text ?? "";
    const own = titles.has(reading.title) && heading ? "" : ownTitle(reading.title, heading, site.name);
    const title = own || heading || (isHome ? site.name : titleFromName(posix.basename(path)));
    const description = isHome || !descriptions.has(reading.description) ? reading.description : "";
    const markdown = withoutOpening(withoutOpening(reading.markdown, title), description);
    pages.set(pathKey(path), { path, title, description, markdown });
  }
  for (const [given, { title, description, text }] of Object.entries(site.content.routes.describe)) {
    const path = cleanPath(site.prefix + given);
    const read = pages.get(pathKey(path));
    if (choiceFor(site, path) === "excluded") continue;
    pages.set(pathKey(path), {
      path,
      title,
      description: description ?? read?.description ?? "",
      markdown: text ?? read?.markdown ?? "",
    });
  }
  return [...pages.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}
