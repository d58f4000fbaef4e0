import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compileSnapshot } from "@/lib/webmcp/content/compile";
import { openSnapshot } from "@/lib/webmcp/content/snapshot";
import { readMarkdownPages } from "@/lib/webmcp/content/sources/markdown/read";
import { viewFor } from "@/lib/webmcp/content/visibility";
import { startApp } from "./app";
import { emptyFolder } from "./folder";

/** Writes { "guides/tea.md": text } into a folder that lasts as long as the test. */
export function contentFolder(files) {
  const dir = emptyFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  return dir;
}

export const withFrontMatter = (lines, body = "Text.") => `---\n${lines}\n---\n${body}\n`;

export function readPages(files, { basePath = "/", prefix = "" } = {}) {
  return readMarkdownPages({ locale: "en", prefix, content: { dir: contentFolder(files), basePath } });
}

/** What an anonymous visitor may read of these pages. */
export const viewOf = (pages) =>
  viewFor(openSnapshot(compileSnapshot(pages, { locale: "en", prefix: "" })), null);

/** The whole server on these files. `call` goes through the gate, and resolves with the answer's body. */
export async function startSite(files, config = {}) {
  const dir = contentFolder(files);
  const rateLimit = { perClient: 100_000, perSite: 100_000 };
  const app = await startApp({ config: { rateLimit, ...config, content: { dir, ...config.content } } });
  return { app, dir, callAs: app.callAs, call: app.callAs() };
}

/** Every part of an answer, by following its cursor. */
export async function allParts(call, input) {
  const parts = [await call(input)];
  while (parts.at(-1).cursor) parts.push(await call({ ...input, cursor: parts.at(-1).cursor }));
  return parts;
}

export const flatten = (nodes) => nodes.flatMap((node) => [node, ...flatten(node.children ?? [])]);
