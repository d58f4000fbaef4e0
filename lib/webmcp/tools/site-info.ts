import { defineContext } from "@/lib/webmcp";

export default defineContext({
  name: "site-info",
  title: "About this site",
  description: "Gives the site's name, description, URL and locale.",
  resolve: ({ site: { name, description, url, locale } }) => ({ name, description, url, locale }),
});
