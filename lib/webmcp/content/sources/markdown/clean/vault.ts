/** Sets code aside behind one-line marks, so that no rewriting of the prose around it can touch it. */
export interface Vault {
  hold(text: string): string;
  /** Code as a span, or as a block if `language` is given. */
  code(text: string, language?: string): string;
  /** Turns the blocks of code in a text into spans, for a place that has only one line. */
  inline(text: string): string;
  restore(text: string): string;
}

/** Unicode keeps these characters for a program's own use. */
export const MARKS = /[\ufdd0-\ufdd2]/g;
/** Stands on a line that held only something dropped, so that the line can go too. */
export const DROPPED = "\ufdd2";
const HELD = /\ufdd0(\d+)\ufdd1/g;

/** The quote marks, list markers and indentation that open a line. */
export const LINE_PREFIX = /^(?:[ \t>]|(?:[-*+:]|\d{1,9}[.)])[ \t])*/;

/** What the next line of the same block opens with. */
export function continuation(line: string): string {
  return (LINE_PREFIX.exec(line)?.[0] ?? "").replace(/[^>\t]/g, " ");
}

/** Removes the indentation that all lines share, and the blank lines around them. */
export function dedent(text: string): string {
  const lines = text
    .trimEnd()
    .replace(/^\s*\n/, "")
    .split("\n");
  const shared = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(shared)).join("\n");
}

export function createVault(): Vault {
  const held: string[] = [];
  const blocks = new Map<string, string>();
  const hold = (text: string): string => `\ufdd0${held.push(text) - 1}\ufdd1`;

  function restore(text: string): string {
    return text.replaceAll(DROPPED, "").replace(/^.*\ufdd1.*$/gm, (line) => {
      const prefix = continuation(line);
      return line.replace(HELD, (_, at: string) =>
        (held[Number(at)] ?? "").replace(
          /\n(?=(.?))/g,
          (_break, next: string) => `\n${next ? prefix : prefix.trimEnd()}`,
        ),
      );
    });
  }

  function code(text: string, language?: string): string {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    if (language === undefined) {
      const ticks = "`".repeat(longest + 1);
      const pad = longest > 0 ? " " : "";
      return text.trim() && hold(ticks + pad + text.replace(/\s+/g, " ").trim() + pad + ticks);
    }
    const fence = "`".repeat(Math.max(3, longest + 1));
    const mark = hold(`${fence}${language}\n${text}\n${fence}`);
    blocks.set(mark, text);
    return mark;
  }

  function inline(text: string): string {
    return text.replace(HELD, (mark) => {
      const block = blocks.get(mark);
      return block === undefined ? mark : code(block);
    });
  }

  return { hold, code, inline, restore };
}
