import { test as base, expect } from "@/lib/webmcp/testing/playwright";
import { chromiumOptions } from "@/test/support/chromium";
import { buildSite, copySite, type RunningSite, type SiteOptions, startSite } from "@/test/support/site";

export { toolsOf } from "@/lib/webmcp/testing/playwright";
export { expect };

/** The browser's own note on each 4xx answer or dropped request. The tests check those answers themselves. */
const NETWORK_NOTE = /^Failed to load resource/;

/**
 * Playwright's `test` for one site, with the fixtures `site`, `tools` and `allowErrors(pattern)`.
 * Any other error in a page's console fails the test.
 */
export function testOn(options: SiteOptions & { dev?: boolean }) {
  return base.extend<{ allowErrors: (pattern: RegExp) => void }, { site: RunningSite }>({
    launchOptions: [chromiumOptions(), { scope: "worker" }],

    site: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
      async ({}, use) => {
        const port = Number(process.env.E2E_PORT ?? 0);
        const site = await (options.dev
          ? startSite(copySite(options).folder, { ...options, port })
          : (await buildSite(options)).start({}, port));
        await use(site);
        await site.stop();
      },
      { scope: "worker", timeout: 900_000 },
    ],

    async baseURL({ site }, use) {
      await site.query("DELETE FROM webmcp_counter");
      await use(site.url);
    },

    allowErrors: [
      async ({ context }, use) => {
        const allowed = [NETWORK_NOTE];
        const errors: string[] = [];
        context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
        context.on("weberror", (error) => errors.push(String(error.error())));
        await use((pattern) => allowed.push(pattern));
        expect(errors.filter((line) => !allowed.some((pattern) => pattern.test(line)))).toEqual([]);
      },
      { auto: true },
    ],
  });
}
