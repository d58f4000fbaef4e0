import { handleCleanup } from "@/lib/webmcp/server/cron";

export const GET = handleCleanup;
