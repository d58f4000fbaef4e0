import { loadView } from "../../content/load";
import { publish } from "./publish";
import { urlMaker } from "./urls";

/** The protocol's limit for one file. */
const MAX_URLS = 50_000;

function toXml(root: string, item: string, urls: string[]): string {
  const items = urls.map((url) => `<${item}><loc>${url}</loc></${item}>\n`).join("");
  const namespace = "http://www.sitemaps.org/schemas/sitemap/0.9";
  return `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="${namespace}">\n${items}</${root}>\n`;
}

/** `/sitemap.xml`, unless the site has its own. Past the limit it is an index of `?part=1`, `?part=2`… */
export const sitemap = publish("application/xml; charset=utf-8", async (site, query) => {
  const { pages } = await loadView(site, null);
  const urlOf = urlMaker(site);
  const parts = Math.max(1, Math.ceil(pages.length / MAX_URLS));
  if (parts > 1 && !query.has("part")) {
    const url = urlOf(`${site.prefix}/sitemap.xml`);
    const urls = Array.from({ length: parts }, (_, at) => `${url}?part=${at + 1}`);
    return toXml("sitemapindex", "sitemap", urls);
  }
  const part = Number(query.get("part") ?? 1);
  if (!Number.isInteger(part) || part < 1 || part > parts) return undefined;
  const urls = pages.slice((part - 1) * MAX_URLS, part * MAX_URLS).map(({ path }) => urlOf(path));
  return toXml("urlset", "url", urls);
});
