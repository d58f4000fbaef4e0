/** A User-Agent without its parenthesised comments, where device details live, and as printable ASCII. */
export function plainUserAgent(header: string | null): string {
  let depth = 0;
  let kept = "";
  for (const part of (header ?? "").slice(0, 1024).split(/([()])/)) {
    if (part === "(") depth += 1;
    else if (part === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) kept += ` ${part}`;
  }
  return kept
    .replace(/[^!-~]+/g, " ")
    .trim()
    .slice(0, 200);
}
