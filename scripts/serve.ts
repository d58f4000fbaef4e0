import { env } from "../lib/env";
import { setUpDatabase } from "./database/set-up";
import { prepareEnvironment } from "./environment";
import { runNext } from "./run-next";

export async function serve(command: "dev" | "start"): Promise<void> {
  const dev = command === "dev";
  const { supplied, forNext } = await prepareEnvironment({ dev });
  if (!supplied.DATABASE_URL) {
    await setUpDatabase(env.databaseUrl, { dev });
    if (!dev && supplied.WEBMCP_SECRET) {
      console.warn(
        "[webmcp] WEBMCP_SECRET is not set, so .data/secret stands in. Set it, or another host will refuse this one's nonces and sessions.",
      );
    }
  }
  await runNext([command, ...process.argv.slice(2)], forNext);
}
