import { defineConfig } from "@/lib/webmcp";

export default defineConfig({
  name: "Kiln",
  url: "/en",
  locale: "en",
  content: { dir: "content/en", routes: { include: ["/*"] } },
  sites: {
    de: {
      url: "/de",
      locale: "de",
      content: { dir: "content/de" },
      words: { confirmTitle: "Bitte bestätigen", widgetTrigger: "Agent verbinden" },
    },
  },
});
