// Edit this file to plug in your auth library: it is all that lib/webmcp knows of it.
import type { Viewer } from "./core/viewer";

/** Who is calling, or null for an anonymous caller. Throw when that cannot be known. */
export async function getViewer(_headers: Headers): Promise<Viewer | null> {
  return null;
}
