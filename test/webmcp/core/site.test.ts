import { expect, test } from "vitest";
import { resolveSettings } from "@/lib/webmcp/core/settings/resolve";
import { siteAt } from "@/lib/webmcp/core/site";

const { sites } = resolveSettings({
  url: "https://example.com",
  sites: {
    de: { url: "https://example.com/de/" },
    swiss: { url: "https://example.com/de/ch" },
    fr: { url: "https://Example.FR" },
    docs: { url: "https://other.test/docs" },
    it: { url: "/it" },
  },
});

test.each([
  ["example.com", "/about", "default"],
  ["example.com", "/de", "de"],
  ["example.com", "/design", "default"],
  ["example.com", "/de/ch/x", "swiss"],
  ["example.com", "/it/x", "it"],
  ["example.fr", "/de", "fr"],
  ["example.fr:3000", "/", "fr"],
  ["other.test", "/docs/a", "docs"],
  ["other.test", "/", "default"],
  ["localhost:3000", "/de/x", "de"],
  ["localhost:3000", "/docs", "default"],
])("%s%s belongs to the site %s", (host, path, key) => {
  expect(siteAt(sites, host, path).key).toBe(key);
});

test("a site's url has its prefix and no trailing slash", () => {
  expect(sites.map((site) => site.url)).toEqual([
    "https://example.com",
    "https://example.com/de",
    "https://example.com/de/ch",
    "https://example.fr",
    "https://other.test/docs",
    "https://example.com/it",
  ]);
});
