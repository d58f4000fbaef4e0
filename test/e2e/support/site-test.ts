import { test as base, expect } from "@/lib/webmcp/testing/playwright";
import { chromiumOptions } from "@/test/support/chromium";
import { buildSite, copySite, type RunningSite, type SiteOptions, startSite } from "@/test/support/site";

export { toolsOf } from "@/lib/webmcp/testing/playwright";
export { expect };

/** The browser's own note on a 4xx answer or a dropped request, which the tests check themselves. Never a 5xx. */
const NETWORK_NOTE = /^Failed to load resource: (net::|the server responded with a status of 4\d\d)/;

/**
 * Playwright's `test` in Chromium, with the fixtures `tools` and `allowErrors(pattern)`, which returns a
 * function that gives the matching errors so far. Any other error in a page's console fails the test.
 */
export const browserTest = base.extend<{ allowErrors: (pattern: RegExp) => () => string[] }>({
  launchOptions: [chromiumOptions(), { scope: "worker" }],

  allowErrors: [
    async ({ context }, use) => {
      const allowed = [NETWORK_NOTE];
      const errors: string[] = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      await use((pattern) => {
        allowed.push(pattern);
        return () => errors.filter((line) => pattern.test(line));
      });
      expect(errors.filter((line) => !allowed.some((pattern) => pattern.test(line)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** `browserTest` for one site, which is the fixture `site`. */
export function testOn(options: SiteOptions & { dev?: boolean }) {
  return browserTest.extend<object, { site: RunningSite }>({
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
  });
}
