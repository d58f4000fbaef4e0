/** PowerShell's `>` writes UTF-16, which read as UTF-8 is full of NULs. */
export function requireUtf8(path: string, text: string): void {
  if (text.includes("\0")) throw new Error(`${path} is not UTF-8 (UTF-16, perhaps). Save it as UTF-8.`);
}
