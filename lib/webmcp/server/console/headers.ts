// next.config.ts loads this file: keep it free of imports.

export const CONSOLE_PATH = "/_webmcp/console";

/** A page cannot set headers of its own, so next.config.ts does, for all of the console. */
export const consoleHeaders = {
  source: `${CONSOLE_PATH}/:rest*`,
  headers: [
    { key: "Content-Security-Policy", value: "frame-ancestors 'none'" },
    { key: "X-Frame-Options", value: "DENY" },
    { key: "X-Robots-Tag", value: "noindex, nofollow" },
  ],
};
