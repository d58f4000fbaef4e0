import { defineConfig } from "../../lib/webmcp";

export default defineConfig({
  url: "https://example.com",
  tools: {
    search: { maxResults: 10 },
    form: { consent: { required: true, category: "functional" } },
  },
  pages: {
    "/checkout": { tools: { navigation: { enabled: false } } },
  },
  sites: {
    de: { url: "https://example.com/de", locale: "de", words: { confirmAccept: "Bestätigen" } },
    uk: { url: "https://example.co.uk", tools: { search: { enabled: false } } },
  },
});
