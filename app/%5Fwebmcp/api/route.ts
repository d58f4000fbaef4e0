import { handleGrant } from "@/lib/webmcp/server/channels/grant";
import { getRegistry } from "@/lib/webmcp/server/registry";

// The build loads this file, so a faulty tool fails it even when no page is static.
await getRegistry();

export const POST = handleGrant;
