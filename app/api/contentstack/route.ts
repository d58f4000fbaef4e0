import { handleWebhook } from "@/lib/webmcp/server/contentstack";

export const POST = handleWebhook;
