import { closest } from "fastest-levenshtein";

/** The end of an error message about a misspelt name. */
export function suggest(name: string, known: readonly string[]): string {
  return known.length > 0 ? ` Did you mean "${closest(name, known)}"?` : "";
}
