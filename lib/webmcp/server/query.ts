import type { QueryResultRow } from "pg";
import { getPool } from "../../db/pool";
import { breaker } from "./breaker";

const guarded = breaker({ name: "Postgres", timeoutMs: 4000, probe: () => getPool().query("SELECT 1") });

/** Runs one of the gate's statements on Prisma's pool. Throws `StoreDown`, and never hangs. */
export async function query<Row extends QueryResultRow>(
  text: string,
  values: unknown[] = [],
): Promise<Row[]> {
  return (await guarded(() => getPool().query<Row>(text, values))).rows;
}
