import type { Site } from "../../core/site";

/** Turns a clean path, prefix included, into its public URL. No character is left that XML or Markdown reads. */
export function urlMaker({ url }: Site): (path: string) => string {
  const { origin } = new URL(url);
  const percent = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return (path) => origin + encodeURI(path.toWellFormed()).replace(/[?#&'()]/g, percent);
}
