// Edit this file to name your site, switch tools off or change limits. See docs/settings.md.
import { defineConfig } from "./lib/webmcp";

export default defineConfig({
  name: "Tern & Ember",
  description: "A small coffee roastery: beans, brewing guides and subscriptions.",
  // url: "https://example.com",
  // tools: { navigation: { enabled: false } },
  // pages: { "/checkout": { tools: { search: { enabled: false } } } },
});
