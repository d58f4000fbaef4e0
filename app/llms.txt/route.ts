import { llms } from "@/lib/webmcp/server/discovery/llms";

export const { GET, OPTIONS } = llms;
