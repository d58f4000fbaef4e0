import { readdirSync } from "node:fs";
import type { NextConfig } from "next";
import { HOME_ROUTE, SNAPSHOT_DIR } from "./content/locations";
import { codeVersion } from "./content/sources/contentstack/code-version"; // part:contentstack
import { suggest } from "./core/nearest";
import { settingsError } from "./core/settings/check";
import type { Config } from "./core/settings/define";
import { resolveSettings, type Settings } from "./core/settings/resolve";
import { consoleHeaders } from "./server/console/headers";
import { discoveryRewrites } from "./server/discovery/rewrites";

type Rewrites = Awaited<ReturnType<NonNullable<NextConfig["rewrites"]>>>;
type Rewrite = Extract<Rewrites, unknown[]>[number];

/** Where the API's route files are. */
const API_ROUTE = "/_webmcp/api";

function checkConsentProviders({ sites }: Settings): void {
  const known = [
    "native",
    ...readdirSync("lib/webmcp/browser/consent").map((file) => file.replace(/\.ts$/, "")),
  ];
  for (const { provider } of sites.map((site) => site.consent)) {
    if (known.includes(provider)) continue;
    throw settingsError([
      `consent.provider "${provider}" has no file in lib/webmcp/browser/consent.${suggest(provider, known)}`,
    ]);
  }
}

function rewritesFor({ apiBasePath }: Settings): Rewrite[] {
  if (apiBasePath === API_ROUTE) return [];
  // In this order, or the first rule would also catch what the second has rewritten.
  return [
    { source: `${API_ROUTE}/:tool*`, destination: "/_not-found" },
    { source: `${apiBasePath}/:tool*`, destination: `${API_ROUTE}/:tool*` },
  ];
}

/** Checks the settings, so that a mistake stops `next` at once, and adds what they need to its config. */
export function withWebMcp(nextConfig: NextConfig, config: Config): NextConfig {
  if (nextConfig.basePath) {
    throw new Error("The kit's routes must be at the root of the host. Remove basePath from next.config.ts.");
  }
  const settings = resolveSettings(config);
  checkConsentProviders(settings);
  return {
    ...nextConfig,
    // Set by `npm run build -- --standalone`.
    output: process.env.WEBMCP_STANDALONE ? "standalone" : nextConfig.output,
    env: { ...nextConfig.env, ...codeVersion(settings.sites) }, // part:contentstack
    outputFileTracingIncludes: {
      ...nextConfig.outputFileTracingIncludes,
      "/**": [...(nextConfig.outputFileTracingIncludes?.["/**"] ?? []), `./${SNAPSHOT_DIR}/*`],
    },
    headers: async () => [...((await nextConfig.headers?.()) ?? []), consoleHeaders],
    async rewrites() {
      const given = (await nextConfig.rewrites?.()) ?? [];
      const own = Array.isArray(given) ? { afterFiles: given } : given;
      return {
        ...own,
        beforeFiles: [...rewritesFor(settings), ...(own.beforeFiles ?? [])],
        // After the files, so that an app/page.tsx comes first.
        afterFiles: [
          ...(own.afterFiles ?? []),
          ...discoveryRewrites(settings.sites),
          { source: "/", destination: HOME_ROUTE },
        ],
      };
    },
  };
}
