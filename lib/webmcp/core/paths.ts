/** One spelling for a page's path: decoded, and without query, fragment or spare slashes. */
export function cleanPath(path: string): string {
  let clean = path.replace(/[?#].*/s, "");
  try {
    clean = decodeURI(clean);
  } catch {
    // A stray % stands for itself.
  }
  return `/${clean.split("/").filter(Boolean).join("/")}`;
}

/** Whether `page` is `base` or lies below it. Both are clean paths; "" covers all, as "/" does. */
export function covers(base: string, page: string): boolean {
  return base === "/" || `${page}/`.startsWith(`${base}/`);
}
