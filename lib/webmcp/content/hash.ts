/** Eight letters and digits that stand for a text. Not for secrets. */
export function shortHash(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ low ^ (high >>> 15), 0x85ebca6b);
  }
  return (((high >>> 12) * 2 ** 32 + (low >>> 0)) % 36 ** 8).toString(36).padStart(8, "0");
}
