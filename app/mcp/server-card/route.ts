import { serverCard } from "@/lib/webmcp/server/discovery/server-card";

export const { GET, OPTIONS } = serverCard;
