import { withNeighbours } from "./neighbours";
import { publish } from "./publish";

/** `/robots.txt`, unless the site has its own. It forbids nothing, and is there to name the sitemaps. */
export const robots = publish("text/plain; charset=utf-8", (site) => {
  const sitemaps = withNeighbours(site).map(({ url }) => `Sitemap: ${url}/sitemap.xml\n`);
  return `User-agent: *\nAllow: /\n\n${sitemaps.join("")}`;
});
