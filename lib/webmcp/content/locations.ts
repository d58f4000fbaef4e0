// What next.config.ts must know of the content.

/** Below the project's root. Its files are traced into the build's output. */
export const SNAPSHOT_DIR = ".webmcp/content";

/** "/" is rewritten to this, because a route that matched "/" itself would clash with an app/page.tsx. */
export const HOME_ROUTE = "/_index";
