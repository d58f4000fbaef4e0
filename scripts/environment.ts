import { resolve } from "node:path";
import nextEnv from "@next/env";
import { env } from "../lib/env";
import { storedSecret } from "./data-folder";
import { generateClient } from "./database/client";
import { embeddedDatabase } from "./database/embedded";
import { migrate } from "./database/migrations";

export interface Environment {
  /** Whether DATABASE_URL is the embedded database's. */
  embedded: boolean;
  /** For Next.js: without what the .env files hold, since it loads and watches those itself. */
  forNext: NodeJS.ProcessEnv;
}

/**
 * Await this in a command before it imports the app's code. It loads the .env files as Next.js does,
 * generates the Prisma client and, except on Vercel, supplies the secret and the database that are not set.
 */
export async function prepareEnvironment({
  dev = process.env.NODE_ENV === "development",
}: {
  dev?: boolean;
} = {}): Promise<Environment> {
  const inherited = { ...process.env };
  for (const { path, contents } of nextEnv.loadEnvConfig(process.cwd(), dev).loadedEnvFiles) {
    if (contents.includes("\0")) throw new Error(`${path} is not UTF-8 (UTF-16, perhaps). Save it as UTF-8.`);
  }
  // `vercel env pull` writes VERCEL=1 into a checkout's .env.local, so only an inherited one counts.
  const inCheckout = !inherited.VERCEL;
  const folder = resolve(".data");
  const supplied: Record<string, string> = {};
  if (inCheckout && !process.env.WEBMCP_SECRET) supplied.WEBMCP_SECRET = storedSecret(folder, "secret");
  Object.assign(process.env, supplied);
  // Reading it refuses one that is too short.
  if (process.env.WEBMCP_SECRET) void env.secret;

  generateClient();
  if (inCheckout && !process.env.DATABASE_URL) {
    supplied.DATABASE_URL = await embeddedDatabase(folder);
    await migrate(supplied.DATABASE_URL);
  }
  Object.assign(process.env, supplied);
  return { embedded: "DATABASE_URL" in supplied, forNext: { ...inherited, ...supplied } };
}
