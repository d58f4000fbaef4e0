import { resolve } from "node:path";
import nextEnv from "@next/env";
import { env } from "../lib/env";
import { storedSecret } from "./data-folder";
import { generateClient } from "./database/client";
import { embeddedDatabase } from "./database/embedded";
import { migrate } from "./database/migrations";
import { requireUtf8 } from "./utf8";

/** `vercel env pull` writes these into a checkout's .env.local, where they are untrue. */
const PLATFORM = ["VERCEL", "VERCEL_ENV", "VERCEL_TARGET_ENV", "VERCEL_URL", "VERCEL_BRANCH_URL"];

export interface Environment {
  /** What was not set, and so comes from the checkout. A DATABASE_URL here is the embedded database's. */
  supplied: Record<string, string>;
  /** For Next.js: without what the .env files hold, since it loads and watches those itself. */
  forNext: NodeJS.ProcessEnv;
}

/**
 * Await this in a command before it imports the app's code. It loads the .env files as Next.js does,
 * generates the Prisma client and, except on Vercel, supplies the secret and the database that are not set.
 */
export async function prepareEnvironment({ dev }: { dev: boolean }): Promise<Environment> {
  // No file overrides a variable that is set, even to nothing.
  for (const name of PLATFORM) process.env[name] ??= "";
  const inherited = { ...process.env };
  const { loadedEnvFiles } = nextEnv.loadEnvConfig(process.cwd(), dev);
  for (const { path, contents } of loadedEnvFiles) requireUtf8(path, contents);

  const inCheckout = !env.onVercel;
  const folder = resolve(".data");
  const supplied: Record<string, string> = {};
  if (inCheckout && !process.env.WEBMCP_SECRET) supplied.WEBMCP_SECRET = storedSecret(folder, "secret");
  // Reading it refuses one that is too short.
  if (process.env.WEBMCP_SECRET) void env.secret;

  generateClient();
  if (inCheckout && !process.env.DATABASE_URL) {
    supplied.DATABASE_URL = await embeddedDatabase(folder);
    for (const name of await migrate(supplied.DATABASE_URL)) console.log(`Applied ${name}`);
  }
  Object.assign(process.env, supplied);
  return { supplied, forNext: { ...inherited, ...supplied } };
}
