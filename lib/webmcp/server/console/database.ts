import type { PoolClient, QueryResultRow } from "pg";
import { getPool } from "../../../db/pool";
import { toolError } from "../../core/failure";
import { messageOf } from "../../core/unknown";
import { failed, Refusal } from "../gate/outcome";

/** Below the pool's own limit, so that PostgreSQL ends the work rather than being left with it. */
const TIMEOUT = "statement_timeout = '12s'";

const ignore = (): void => undefined;

/**
 * Runs one of the console's statements, with planner settings that last for it alone.
 * Not through the gate's `query`: a slow chart must not make the gate take the database for down.
 */
export async function runStatement<Row extends QueryResultRow>(
  text: string,
  values: unknown[],
  planner: readonly string[] = [],
): Promise<Row[]> {
  let client: PoolClient | undefined;
  try {
    // A connection that drops also fails its statement, which is reported below.
    client = (await getPool().connect()).on("error", ignore);
    await client.query(["BEGIN", TIMEOUT, ...planner].join("; SET LOCAL "));
    const { rows } = await client.query<Row>(text, values);
    await client.query("COMMIT");
    client.off("error", ignore).release();
    return rows;
  } catch (cause) {
    client?.release(true);
    console.error(`[webmcp] A statement of the console failed: ${messageOf(cause)}`);
    const message = "The database did not answer. The server's log has the cause.";
    throw new Refusal(failed(503, toolError(message, { code: "unavailable" })));
  }
}
