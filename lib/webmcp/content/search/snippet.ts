import { eachToken, wordsOf } from "./words";

interface Match {
  term: string;
  start: number;
  end: number;
}

/** A section can be a whole book, so only a word's first uses are weighed. */
const MAX_USES = 20;

/** At most `maxChars` of `text`, on one line, around the passage that has most of `terms`. */
export function snippet(text: string, terms: string[], locale: string, maxChars: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  if (line.length <= maxChars) return line;
  const room = maxChars - "……".length;
  if (room < 1) return "";
  const { start, end } = bestPassage(matchesIn(line, terms, locale), room);
  // A third of what is spare goes before the match, and the rest after it.
  const lead = Math.floor(Math.max(0, room - (end - start)) / 3);
  const earliest = Math.max(0, Math.min(start - lead, line.length - room));
  const from = earliest === 0 ? 0 : cutNear(line, earliest, start);
  const to =
    from + room >= line.length ? line.length : cutNear(line, from + room, Math.min(end, from + room));
  return `${from > 0 ? "…" : ""}${line.slice(from, to).trim()}${to < line.length ? "…" : ""}`;
}

function matchesIn(line: string, terms: string[], locale: string): Match[] {
  const uses = new Map(terms.map((term) => [term, 0]));
  const seen = new Map<string, string[]>();
  const matches: Match[] = [];
  eachToken(line, (token, start) => {
    const found =
      seen.get(token) ??
      wordsOf(token, locale)
        .map((word) => word.folded)
        .filter((word) => uses.has(word));
    seen.set(token, found);
    for (const term of found) {
      const used = uses.get(term) ?? 0;
      if (used < MAX_USES) matches.push({ term, start, end: start + token.length });
      uses.set(term, used + 1);
    }
  });
  return matches;
}

/** A long word says more than a short one, and a repeat says nothing new. The first of equals wins. */
function bestPassage(matches: Match[], room: number): { start: number; end: number } {
  let best = { start: 0, end: 0, score: 0 };
  matches.forEach((first, at) => {
    const terms = new Set<string>();
    let score = 0;
    for (const { term, end } of matches.slice(at)) {
      if (terms.size > 0 && end - first.start > room) break;
      if (!terms.has(term)) score += term.length;
      terms.add(term);
      if (score > best.score) best = { start: first.start, end, score };
    }
  });
  return best;
}

/** The first space on the way from `at` to `limit`, if one is near. Otherwise `at`, but never inside a character. */
function cutNear(line: string, at: number, limit: number): number {
  const step = limit > at ? 1 : -1;
  for (let moved = 0; moved <= Math.min(20, Math.abs(limit - at)); moved++) {
    if (line[at + moved * step] === " ") return at + moved * step;
  }
  return /[\udc00-\udfff]/.test(line.charAt(at)) ? at + step : at;
}
