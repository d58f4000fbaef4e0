import { expect, test } from "vitest";
import { resolveSettings } from "@/lib/webmcp/core/settings/resolve";

test("every key is optional", () => {
  expect(resolveSettings({})).toMatchObject({
    apiBasePath: "/_webmcp/api",
    trustedProxies: 0,
    logRetentionDays: 30,
    sites: [
      { enabled: true, maxChars: 4000, timeoutSeconds: 10, rateLimit: { perClient: 60, perSite: 600 } },
    ],
  });
});

test("a site inherits whatever it does not set, and cannot turn on a deployment that is off", () => {
  const { sites } = resolveSettings({
    enabled: false,
    name: "Shop",
    rateLimit: { perClient: 5 },
    sites: { de: { url: "/de", enabled: true, locale: "de", rateLimit: { perSite: 50 } } },
  });
  expect(sites[1]).toMatchObject({
    enabled: false,
    name: "Shop",
    locale: "de",
    rateLimit: { perClient: 5, perSite: 50 },
  });
});

test.each([
  [{ ratelimit: {} }, 'ratelimit is not a setting. Did you mean "rateLimit"?'],
  [
    { bridge: { widget: { visiblity: "optin" } } },
    'bridge.widget.visiblity is not a setting. Did you mean "visibility"?',
  ],
  [{ pages: { "/a": { tool: {} } } }, 'Did you mean "tools"?'],
  [{ sites: { de: { url: "/de", local: "de" } } }, 'sites.de.local is not a setting. Did you mean "locale"?'],
  [{ browserTools: { chat: { enable: false } } }, 'Did you mean "enabled"?'],
  [{ tools: { search: { enabled: "false" } } }, "tools.search.enabled"],
  [{ pages: { "/shop/*": {} } }, "must be a plain path"],
  [{ pages: { checkout: {} } }, "must be a plain path"],
  [{ url: "example.com" }, "url: must be an address"],
  [{ locale: "en_US" }, "must be a language tag"],
  [{ apiBasePath: "/_webmcp/api/v2" }, "must not overlap"],
  [{ sites: { a: { url: "/x" }, b: { url: "/x/" } } }, "sites.b.url is also the url of sites.a"],
])("%j is refused", (config, message) => {
  expect(() => resolveSettings(config)).toThrow(message);
});
