// Reads one piece of syntax at a position. Each reader gives where it ends, or nothing if it is plain text.
import type { Element } from "./elements";

export interface Tag extends Element {
  closes: boolean;
  selfClosing: boolean;
  end: number;
}

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const IN_SCRIPT = /[{}]|\/\*.*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"|(?<!\w)'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`/gs;

/** The end of the JavaScript expression whose brace is at `at`; -1 if it never closes. */
export function expressionEnd(text: string, at: number): number {
  let depth = 0;
  for (let found = matchAt(IN_SCRIPT, text, at); found; found = IN_SCRIPT.exec(text)) {
    if (found[0] === "{") depth++;
    if (found[0] === "}" && --depth === 0) return found.index + 1;
  }
  return -1;
}

/** The text of an expression that is only a string or a number. */
export function literalOf(expression: string): string | undefined {
  const literal = /^\{\s*(?:(["'`])((?:(?!\1)[^\\]|\\.)*)\1|([\d.]+|Infinity))\s*\}$/s.exec(expression);
  return literal?.[3] ?? literal?.[2]?.replace(/\\(["'`\\$])/g, "$1");
}

const TAG_NAME = /<(\/?)([a-z][\w.:-]*(?=[\s/>])|(?=>))/iy;
const ATTRIBUTE = /\s*(?:(\/?>)|([\w:@.-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(?=\{)|([^\s"'<>`]+)))?|(?=\{))/y;

/** An HTML or JSX tag. `skip` finds the end of an expression among its attributes. */
export function readTag(text: string, at: number, skip: (at: number) => number): Tag | undefined {
  const opening = matchAt(TAG_NAME, text, at);
  if (!opening) return undefined;
  const [{ length }, slash, name = ""] = opening;
  const attributes = new Map<string, string>();
  for (let end = at + length; ; ) {
    const found = matchAt(ATTRIBUTE, text, end);
    if (!found) return undefined;
    const [whole, last, key] = found;
    end += whole.length;
    if (last) return { name, attributes, closes: slash === "/", selfClosing: last === "/>", end };
    let value: string | undefined = found[3] ?? found[4] ?? found[5];
    if (value === undefined && text[end] === "{") {
      const start = end;
      end = skip(start);
      value = literalOf(text.slice(start, end));
    }
    if (key && value !== undefined) attributes.set(key.toLowerCase(), value);
  }
}

const SHORTCODE =
  /(?:\{\{[<%]|\{%-?)\s*(\/|end)?\s*([\w./-]*\w)((?:(?!\{\{[<%]|\{%).){0,4000}?)(\/?)\s*(?:[>%]\}\}|-?%\})/sy;
const ARGUMENT = /(?:([\w-]+)\s*=\s*)?(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|`([^`]*)`|(\S+))/g;

/** A Hugo shortcode, or a Liquid or Markdoc tag. */
export function readShortcode(text: string, at: number): Tag | undefined {
  const found = matchAt(SHORTCODE, text, at);
  if (!found) return undefined;
  const [{ length }, closer, name = "", rest = "", slash] = found;
  const attributes = new Map(
    [...rest.matchAll(ARGUMENT)].map(([, key, ...values], position) => [
      key?.toLowerCase() ?? String(position),
      values.find((value) => value !== undefined) ?? "",
    ]),
  );
  return { name, attributes, closes: Boolean(closer), selfClosing: slash === "/", end: at + length };
}

export interface Fence {
  /** The quote marks, list marker and indentation before it. */
  prefix: string;
  info: string;
  code: string;
  end: number;
}

const FENCE = /((?:[ \t>]|(?:[-*+:]|\d{1,9}[.)])[ \t])*)(`{3,}(?!.*`)|~{3,})(.*)\n?/y;
const LINE = /([ \t>]*)(.*)\n?/y;

/** A fenced code block that opens on the line at `at`. In MDX, indentation never keeps a fence from closing. */
export function readFence(text: string, at: number, mdx: boolean): Fence | undefined {
  const opening = matchAt(FENCE, text, at);
  if (!opening) return undefined;
  const [{ length }, prefix = "", marker = "", info = ""] = opening;
  const quotes = (start: string): number => start.split(">").length - 1;
  const margin = new RegExp(`^[ \\t${quotes(prefix) ? ">" : ""}]{0,${prefix.length}}`);
  const lines: string[] = [];
  let end = at + length;
  while (end < text.length) {
    const [line = "", start = "", rest = ""] = matchAt(LINE, text, end) ?? [];
    if (quotes(start) < quotes(prefix) || !line) break;
    end += line.length;
    const closes = rest.startsWith(marker) && /^(`+|~+)\s*$/.test(rest) && quotes(start) === quotes(prefix);
    if (closes && (mdx || start.length < prefix.length + 4)) break;
    lines.push((start + rest).replace(margin, ""));
  }
  return { prefix, info: info.trim(), code: lines.join("\n"), end: text[end - 1] === "\n" ? end - 1 : end };
}
