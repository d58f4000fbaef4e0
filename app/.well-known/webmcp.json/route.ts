import { toolList } from "@/lib/webmcp/server/discovery/tools";

export const { GET, OPTIONS } = toolList;
