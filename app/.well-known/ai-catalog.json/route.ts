import { catalog } from "@/lib/webmcp/server/discovery/catalog";

export const { GET, OPTIONS } = catalog;
