import { loadView } from "../../content/load";
import { publish } from "./publish";
import { urlMaker } from "./urls";

/** `/sitemap.xml`, unless the site has its own. A site's pages always fit in one file, which holds 50,000. */
export const sitemap = publish("application/xml; charset=utf-8", async (site) => {
  const urlOf = urlMaker(site);
  const { pages } = await loadView(site, null);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...pages.map(({ path }) => `<url><loc>${urlOf(path)}</loc></url>`),
    "</urlset>\n",
  ].join("\n");
});
