import { defineConfig } from "./lib/webmcp";

export default defineConfig({
  name: "Kiln",
  url: "/en",
  locale: "en",
  content: {
    dir: "content/en",
    routes: {
      include: ["/", "/about", "/pricing", "/plans/*", "/glazes", "/glasuren"],
      exclude: ["/plans/staff"],
      describe: { "/quote": { title: "Get a quote", description: "Prices a firing by its weight." } },
    },
  },
  sites: {
    de: {
      url: "/de",
      locale: "de",
      content: {
        dir: "content/de",
        routes: { describe: { "/quote": { title: "Angebot", description: "Der Preis nach Gewicht." } } },
      },
      pages: { "/pricing": { tools: { book: { enabled: false } } } },
      words: {
        confirmTitle: "Bitte bestätigen",
        confirmAccept: "Bestätigen",
        confirmDecline: "Ablehnen",
        widgetTrigger: "Agent verbinden",
        widgetTitle: "Einen Desktop-Agenten verbinden",
      },
    },
  },
});
