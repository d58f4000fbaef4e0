// A part's lines in a shared file end in the comment `part:<name>`, or stand between
// `part:<name>:start` and `part:<name>:end`. In Markdown, such a pair may also be within one line.

/** The text without what is marked as this part's. `path` is for the error. */
export function withoutMarked(text: string, part: string, path: string): string {
  if (!text.includes(`part:${part}`)) return text;
  const inline = new RegExp(` ?<!-- part:${part}:start -->.*?<!-- part:${part}:end -->`, "g");
  const marker = new RegExp(
    `(?://|#|/\\*|<!--) *part:${part}(:start|:end)? *(?:\\*/\\}?|-->(?: *\\|.*)?)?\\s*$`,
  );
  const kept: string[] = [];
  let openedAt = 0;
  let isAfterCut = false;

  for (const [index, line] of text
    .replace(inline, "")
    .split(/(?<=\n)/)
    .entries()) {
    const [found, edge] = line.match(marker) ?? [];
    if (edge === (openedAt ? ":start" : ":end")) throw unpaired(path, openedAt || index + 1, part);
    if (edge) openedAt = edge === ":start" ? index + 1 : 0;
    if (found || openedAt) {
      isAfterCut = true;
      continue;
    }
    const doublesBlank = isAfterCut && !line.trim() && !kept.at(-1)?.trim();
    if (!doublesBlank) kept.push(line);
    isAfterCut = false;
  }
  if (openedAt) throw unpaired(path, openedAt, part);
  if (isAfterCut && !kept.at(-1)?.trim()) kept.pop();
  return kept.join("");
}

function unpaired(path: string, line: number, part: string): Error {
  return new Error(`${path}:${line} has one of part:${part}:start and :end without the other. Pair them up.`);
}
