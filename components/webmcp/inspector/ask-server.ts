"use server";

import { headers } from "next/headers";
import { type Inspection, inspect } from "@/lib/webmcp/server/inspection";

/** Only the inspector imports this, so a production build has no such Server Function. */
export async function askServer(page: string): Promise<Inspection> {
  return inspect(await headers(), page);
}
