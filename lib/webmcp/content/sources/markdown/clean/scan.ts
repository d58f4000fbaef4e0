import { decodeHTMLStrict as decode } from "entities";
import { FileFault, lineAt } from "../fault";
import { createNesting } from "./nesting";
import { expressionEnd, literalOf, matchAt, readFence, readShortcode, readTag } from "./syntax";
import { dedent, type Vault } from "./vault";

export interface ScanOptions {
  mdx: boolean;
  /** The line of the file that the text starts on. */
  firstLine: number;
  /** The Markdown of another file, for an `include` shortcode. */
  include(name: string): string;
  /** A value of the front matter, for a `param` shortcode. */
  param(name: string): string;
}

const NEXT = /^(?=(?:[ \t>]|(?:[-*+:]|\d{1,9}[.)])[ \t])*(?:```|~~~))|^(?=(?:import|export)\s)|[\\`<{&$]/gm;
const IMPORT = /import\s+(?:[\w\s{},*$]{1,2000}\sfrom\s*)?["'][^"'\n]+["'];?[ \t]*$/my;
const EXPORT = /export\s+(?:const|let|var|default|function|async|class|\{|\*)/y;
const CODE_SPAN = /(`+)(?!`)((?:[^\n]|\n(?![ \t>]*(?:\n|```))){1,2000}?)(?<!`)\1(?!`)|`+/y;
const AUTOLINK = /<(?:[a-z][\w+.-]+:\/\/[^\s<>]*|mailto:[^\s<>]+|[\w.+-]+@[\w.-]+)>/iy;
const ESCAPE = /\\[!-/:-@[-`{-~]/y;
/** Its braces are no expressions. */
const MATH = /\$\$[^$<]{1,2000}\$\$|\$(?![\s{])(?=[^$\n]{0,200}[\\^_])[^$\n<`]{1,200}(?<!\s)\$/y;
const ENTITY = /&#?\w{1,32};/y;
const ANCHOR = /\{#[^\s{}]+\}(?=[ \t]*$)/my;
const UNREAD = /^(script|style|svg|template|noscript|head|textarea|comment)$/;

/** Hugo shows a shortcode as text when it is written as a comment. */
const unescapeShortcodes = (code: string): string => code.replace(/(?<=\{\{[<%])\/\*|\*\/(?=[>%]\}\})/g, "");

/** Reads a text once from left to right: sets its code aside, drops what is not for readers, and rewrites its tags. */
export function scan(text: string, vault: Vault, { mdx, firstLine, include, param }: ScanOptions): string {
  const out = createNesting(vault, mdx);

  function unclosed(at: number, what: string): never {
    const line = firstLine + lineAt(text, at) - 1;
    throw new FileFault(line, `${what} is never closed. Close it, or put it in backticks to show it.`);
  }
  const skip = (at: number): number => {
    const end = expressionEnd(text, at);
    return end < 0 ? unclosed(at, "{") : end;
  };
  const after = (at: number): string => text.slice(at, at + 80);
  const endsLine = (at: number): boolean => /^[ \t]*(\n|$)/.test(after(at));
  const put = (piece: string, end: number): number => {
    out.write(piece);
    return end;
  };
  const drop = (end: number): number => {
    out.place("", endsLine(end));
    return end;
  };

  function statement(at: number): number | undefined {
    const imported = matchAt(IMPORT, text, at);
    if (imported) return drop(at + imported[0].length);
    if (!mdx || !matchAt(EXPORT, text, at)) return undefined;
    for (let found = matchAt(/\{|\n\s*\n|$/g, text, at); found; ) {
      if (found[0] !== "{") return drop(found.index);
      found = matchAt(/\{|\n\s*\n|$/g, text, skip(found.index));
    }
    return undefined;
  }

  function lineStart(at: number): number | undefined {
    const fence = readFence(text, at, mdx);
    if (!fence) return statement(at);
    // Of what follows the language, only a file's name means something to a reader.
    const info = [
      /^[\w+#.-]*/.exec(fence.info)?.[0],
      /\b(?:title|file)=(?:"[^"`]*"|'[^'`]*'|[^\s`}]+)/.exec(fence.info)?.[0],
    ];
    const language = info[0] ? info.join(" ").trim() : "";
    // Right below a paragraph, a deeply indented fence would be read as more of it.
    const gap = /^( {4}|\s*\t)\s*$/.test(fence.prefix) ? "\n" : "";
    return put(gap + fence.prefix + vault.code(unescapeShortcodes(fence.code), language), fence.end);
  }

  function angle(at: number): number | undefined {
    if (text.startsWith("<!--", at)) {
      const end = text.indexOf("-->", at + 2);
      return end < 0 ? unclosed(at, "<!--") : drop(end + 3);
    }
    const autolink = matchAt(AUTOLINK, text, at)?.[0];
    if (autolink) return put(vault.hold(autolink), at + autolink.length);
    const tag = /\]\($|\]: $/.test(text.slice(Math.max(0, at - 3), at)) ? undefined : readTag(text, at, skip);
    if (!tag || (!tag.name && !mdx)) return undefined;
    const name = mdx ? tag.name : tag.name.toLowerCase();
    if (!tag.closes && !tag.selfClosing && (UNREAD.test(name) || name === "pre")) {
      const closing = matchAt(new RegExp(`</${name}\\s*>`, "gi"), text, tag.end);
      // Markdown prose may just mention a tag. What might have been meant to hide the rest is still refused.
      if (!closing) return mdx || name === "comment" ? unclosed(at, `<${name}>`) : undefined;
      const code = dedent(decode(text.slice(tag.end, closing.index).replace(/<\/?[a-z][^<>]*>/gi, "")));
      out.place(name === "pre" ? `\n\n${vault.code(code, "")}\n\n` : "", false);
      return closing.index + closing[0].length;
    }
    for (const [key, value] of tag.attributes) tag.attributes.set(key, decode(value));
    out.tag(tag, text.slice(at, tag.end), endsLine(tag.end));
    return tag.end;
  }

  function shortcode(at: number): number | undefined {
    const shown = matchAt(/\{\{[<%]\/\*.{0,2000}?\*\/[>%]\}\}/sy, text, at)?.[0];
    if (shown) return put(vault.hold(unescapeShortcodes(shown)), at + shown.length);
    const tag = readShortcode(text, at);
    if (!tag) return undefined;
    const argument =
      tag.attributes.get("0") ?? tag.attributes.get("file") ?? tag.attributes.get("path") ?? "";
    if (/^(rel)?ref$|^link$/.test(tag.name) && tag.attributes.size === 1) return put(argument, tag.end);
    if (tag.name === "param") return put(param(argument), tag.end);
    if (tag.name === "include") {
      const included = include(argument);
      out.place(included && `\n\n${vault.hold(included)}\n\n`, true);
      return tag.end;
    }
    const holdsCode = /code|highlight|^hl$/.test(tag.name);
    if (!tag.closes && !tag.selfClosing && (holdsCode || UNREAD.test(tag.name))) {
      const next = matchAt(
        new RegExp(`\\{(?:\\{[<%]|%-?)\\s*(/|end)?\\s*${tag.name}(?![\\w-])[^}]*\\}+`, "g"),
        text,
        tag.end,
      );
      if (next?.[1]) {
        const inner = unescapeShortcodes(text.slice(tag.end, next.index));
        const language =
          /^[\w+#-]+$/.exec(tag.attributes.get("lang") ?? tag.attributes.get("0") ?? "")?.[0] ?? "";
        const code = inner.includes("\n")
          ? `\n\n${vault.code(dedent(inner), language)}\n\n`
          : vault.code(inner);
        out.place(holdsCode ? code : "", false);
        return next.index + next[0].length;
      }
    }
    out.shortcode(tag, endsLine(tag.end));
    return tag.end;
  }

  function brace(at: number): number | undefined {
    const anchor = matchAt(ANCHOR, text, at)?.[0];
    if (anchor) return put(anchor, at + anchor.length);
    const end = shortcode(at);
    if (end !== undefined || !(mdx || text.startsWith("{/*", at))) return end;
    const close = skip(at);
    const literal = literalOf(text.slice(at, close))?.replace(/[*_`[\]\\]/g, (char) =>
      vault.hold(`\\${char}`),
    );
    return literal === undefined ? drop(close) : put(literal, close);
  }

  function entity(at: number): number | undefined {
    const written = matchAt(ENTITY, text, at)?.[0];
    if (!written) return undefined;
    const end = at + written.length;
    const char = decode(written).replace(/[\n\ufdd0-\ufdd2]/, " ");
    const isMarkup = /^[*_`[\]\\|#<>]$/.test(char) || (char === "&" && /^#?\w+;/.test(after(end)));
    return put(vault.hold(isMarkup ? `\\${char}` : char), end);
  }

  function piece(at: number): number | undefined {
    if (text[at] === "<") return angle(at);
    if (text[at] === "{") return brace(at);
    if (text[at] === "&") return entity(at);
    const kept = (matchAt(ESCAPE, text, at) ?? matchAt(CODE_SPAN, text, at) ?? matchAt(MATH, text, at))?.[0];
    if (!kept) return undefined;
    return put(vault.hold(unescapeShortcodes(kept).replace(/\n[ \t>]*/g, " ")), at + kept.length);
  }

  let at = 0;
  for (let found = matchAt(NEXT, text, 0); found; found = matchAt(NEXT, text, at)) {
    const start = found.index;
    out.write(text.slice(at, start));
    at = (found[0] ? undefined : lineStart(start)) ?? piece(start) ?? put(text.charAt(start), start + 1);
  }
  out.write(text.slice(at));
  return out.finish();
}
