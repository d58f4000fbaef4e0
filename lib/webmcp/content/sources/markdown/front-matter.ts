import { parse as parseToml, TomlError } from "smol-toml";
import { parseDocument } from "yaml";
import { isRecord } from "../../../core/unknown";
import { FileFault, lineAt } from "./fault";

export interface FrontMatter {
  data: Record<string, unknown>;
  /** The text that the data came from, with all before it. */
  head: string;
  body: string;
}

const OPENING = /^\s*(?:(-{3,}|\+{3})[ \t]*(ya?ml|toml|json)?[ \t]*\n|(?=\{\s*"[^"\n]*"\s*:))/i;
/** A restriction at the top of a file with no front matter was meant as front matter. */
const STRAY_KEY =
  /^[ \t]*["']?(draft|hidden|private|published|groups?|(publish|expiry)[-_ ]?date)["']?[ \t]*[:=]/im;

/** Every YAML value stays the text that was typed, so that `title: 1.10` is not 1.1. */
function parse(text: string, toml: boolean, firstLine: number): unknown {
  const fault = (line: number, cause: string): FileFault =>
    new FileFault(firstLine + line - 1, `The front matter is not valid ${toml ? "TOML" : "YAML"}: ${cause}`);
  try {
    if (toml) return parseToml(text);
    const document = parseDocument(text, { schema: "failsafe", prettyErrors: false, merge: true });
    const [error] = document.errors;
    if (!error) return document.toJS() || {};
    throw fault(lineAt(text, error.pos[0]), `${error.message}. A value with ":" or "#" in it needs quotes.`);
  } catch (cause) {
    if (cause instanceof FileFault || !(cause instanceof Error)) throw cause;
    throw fault(cause instanceof TomlError ? cause.line : 1, cause.message.replace(/\n.*/s, ""));
  }
}

function refuseStrayKeys(text: string, from: number): void {
  const top = /^\s*(?:<!--.*?-->\s*)?(?:(?!```|~~~)[^\n]+\n?)*(?:\s*(?:---|\+\+\+)\n(?:[^\n]+\n?)*)?/s;
  const stray = STRAY_KEY.exec(top.exec(text.slice(from, from + 4000))?.[0] ?? "");
  // After real front matter, "Groups: up to ten" is prose.
  if (!stray || (from > 0 && !/^\s*[a-z]/.test(stray[0]))) return;
  throw new FileFault(
    lineAt(text, from + stray.index),
    `"${stray[1]}" is outside the front matter, where it would restrict nothing. Put it between two lines of --- at the very top.`,
  );
}

export function splitFrontMatter(text: string): FrontMatter {
  const opening = OPENING.exec(text);
  if (!opening) {
    refuseStrayKeys(text, 0);
    return { data: {}, head: "", body: text };
  }
  const [{ length: start }, marker, language] = opening;
  const closer = !marker
    ? /(?<=^\}|^\{.*\})[ \t]*$/m
    : marker === "+++"
      ? /^\+{3}[ \t]*$/m
      : /^(-{3,}|\.{3})[ \t]*$/m;
  const closing = closer.exec(text.slice(start));
  const line = lineAt(text, start);
  if (!closing) {
    throw new FileFault(
      Math.max(1, line - 1),
      `The front matter never ends. Close it with a line of ${marker ?? "}"}.`,
    );
  }
  const toml = marker === "+++" || language?.toLowerCase() === "toml";
  const data = parse(text.slice(start, start + closing.index), toml, line);
  if (!isRecord(data)) {
    throw new FileFault(
      line,
      'The front matter must be lines such as "title: About", with a space after the colon.',
    );
  }
  const end = start + closing.index + closing[0].length;
  refuseStrayKeys(text, end);
  return { data, head: text.slice(0, end), body: text.slice(end) };
}
