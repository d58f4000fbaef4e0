import type { Element } from "domhandler";
import { DomUtils, parseDocument } from "htmlparser2";
import { cleanPath } from "../../../../core/paths";
import { mainOf } from "./main";
import { markdownOf, resolved } from "./markdown";
import { settleStream } from "./streaming";

/** A page as it was served. */
export interface Reading {
  path: string;
  title: string;
  description: string;
  markdown: string;
  /** The paths that it links to, from its menus too. */
  links: string[];
}

/** Why a route is not read. */
export type Omission =
  "excluded" | "sign-in" | "proxy" | "noindex" | "redirect" | "status" | "size" | "dynamic";

const MAX_CHARS = 2_000_000;

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** For a robots meta tag or an X-Robots-Tag header. "max-image-preview:none" is no such rule. */
export function saysNoindex(rules: string): boolean {
  return /\bnoindex\b|(^|,)\s*none\s*(,|$)/i.test(rules);
}

function isInDrawing({ parent }: Element): boolean {
  for (let node = parent; node; node = node.parent) if ("name" in node && node.name === "svg") return true;
  return false;
}

export function readHtml(html: string, path: string): Reading | Omission {
  const document = parseDocument(html);
  // Streamed metadata is in the body.
  const all = (name: string): Element[] => DomUtils.getElementsByTagName(name, document);
  const metas = all("meta").map(({ attribs }) => attribs);
  const meta = (name: string): string[] =>
    metas.flatMap((each) => (each.name?.toLowerCase() === name ? (each.content ?? []) : []));
  if ([...meta("robots"), ...meta("googlebot")].some(saysNoindex)) return "noindex";
  if (metas.some((each) => /^refresh$/i.test(each["http-equiv"] ?? "") && /url=/i.test(each.content ?? ""))) {
    return "redirect";
  }
  const title = oneLine(DomUtils.textContent(all("title").find((each) => !isInDrawing(each)) ?? []));
  const hrefs = all("a").map(({ attribs }) => resolved(attribs.href ?? "", path));
  const links = hrefs.filter((href) => href.startsWith("/")).map(cleanPath);
  const isIgnored = [...all("html"), ...all("body")].some(({ attribs }) => "data-webmcp-ignore" in attribs);
  if (isIgnored) return "excluded";

  settleStream(document);
  const markdown = markdownOf(mainOf(document.children), path);
  if (markdown.length > MAX_CHARS) return "size";
  return { path, title, description: oneLine(meta("description")[0] ?? ""), markdown, links };
}
