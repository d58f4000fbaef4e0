import { robots } from "@/lib/webmcp/server/discovery/robots";

export const { GET, OPTIONS } = robots;
