import { attachDatabasePool } from "@vercel/functions/db-connections";
import pg from "pg";
import { env } from "../env";
import { singleton } from "../singleton";

/** The process's connections, which Prisma and the gate's own statements share. */
export function getPool(): pg.Pool {
  return singleton("pool", () => {
    const pool = new pg.Pool({
      connectionString: env.databaseUrl,
      connectionTimeoutMillis: 5000,
      query_timeout: 15_000,
    });
    // Without a listener, an idle connection that drops ends the process.
    pool.on("error", (error) => console.error(`[db] An idle connection closed: ${error.message}`));
    attachDatabasePool(pool);
    return pool;
  });
}
