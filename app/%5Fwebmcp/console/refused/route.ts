import { handleRefused } from "@/lib/webmcp/server/console/refused";

export const GET = handleRefused;
