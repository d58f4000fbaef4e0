import { env } from "../../env";
import { purge } from "./audit/purge";
import { isSameSecret } from "./signing";

/** The daily job. With no CRON_SECRET set, nobody gets in. */
export async function handleCleanup({ headers }: Request): Promise<Response> {
  const secret = env.cronSecret;
  if (!secret || !isSameSecret(headers.get("authorization") ?? "", `Bearer ${secret}`)) {
    return Response.json({ error: "Send Authorization: Bearer <CRON_SECRET>." }, { status: 401 });
  }
  return Response.json({ deleted: await purge() }, { headers: { "cache-control": "no-store" } });
}
