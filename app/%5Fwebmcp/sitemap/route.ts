import { sitemap } from "@/lib/webmcp/server/discovery/sitemap";

export const { GET, OPTIONS } = sitemap;
