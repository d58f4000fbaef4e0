import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_DIR } from "../../../core/settings/content";
import { checkPageCount } from "../../compile";
import { FileFault, lineAt } from "./fault";

export interface ContentFile {
  /** Below the content folder, with forward slashes. */
  name: string;
  size: number;
  changed: number;
}

export const EXTENSION = /\.(md|mdx|markdown)$/i;
const MAX_BYTES = 2_000_000;

function walk(dir: string, below: string, above: readonly string[]): ContentFile[] {
  const real = realpathSync(join(dir, below));
  // A link back to a folder above would never end.
  if (above.includes(real)) return [];
  return readdirSync(real)
    .filter((entry) => !/^(\.|~\$|node_modules$)/.test(entry))
    .sort()
    .flatMap((entry) => {
      const stats = statSync(join(real, entry), { throwIfNoEntry: EXTENSION.test(entry) });
      if (stats?.isDirectory()) return walk(dir, `${below}${entry}/`, [...above, real]);
      if (!stats || !EXTENSION.test(entry)) return [];
      return { name: below + entry, size: stats.size, changed: stats.ctimeMs };
    });
}

export function listFiles(dir: string): ContentFile[] {
  if (!existsSync(dir)) {
    if (dir === DEFAULT_DIR) return [];
    throw new Error(
      `The folder "${dir}" does not exist. Create it, or correct content.dir in webmcp.config.ts.`,
    );
  }
  const files = walk(dir, "", []);
  checkPageCount(files.length, `The folder "${dir}"`);
  return files;
}

export function readText(dir: string, { name, size }: ContentFile): string {
  if (size > MAX_BYTES) throw new FileFault(1, "The file is larger than 2 MB. Split it into several pages.");
  const bytes = readFileSync(join(dir, name));
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  if (isUtf8(bytes) && !text.includes("\0")) return text;
  const at = text.indexOf(text.includes("\ufffd") ? "\ufffd" : "\0");
  throw new FileFault(lineAt(text, at), "The file is not UTF-8 text. Save it again as UTF-8.");
}
