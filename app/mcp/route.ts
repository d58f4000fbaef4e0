import { handleMcp } from "@/lib/webmcp/server/channels/mcp";

export { handleMcp as DELETE, handleMcp as GET, handleMcp as OPTIONS, handleMcp as POST };
