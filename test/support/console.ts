import { format } from "node:util";

let expected: { pattern: RegExp | string; lines: string[] }[] = [];
let unexpected: string[] = [];

/**
 * Permits console errors that match, until the end of this test.
 * Returns an array that fills with them as they are logged.
 */
export function expectErrors(pattern: RegExp | string): string[] {
  const lines: string[] = [];
  expected.push({ pattern, lines });
  return lines;
}

export function watchConsole(): void {
  console.error = (...values: unknown[]) => {
    const line = format(...values);
    const matches = expected.filter(({ pattern }) =>
      typeof pattern === "string" ? line.includes(pattern) : line.search(pattern) >= 0,
    );
    for (const { lines } of matches) lines.push(line);
    if (matches.length === 0) unexpected.push(line);
  };
}

export function failOnUnexpectedErrors(): void {
  const lines = unexpected;
  expected = [];
  unexpected = [];
  if (lines.length > 0) {
    throw new Error(
      `Unexpected console.error. If it is meant, call expectErrors(pattern).\n${lines.join("\n")}`,
    );
  }
}
