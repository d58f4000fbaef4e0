import { getPool } from "../../db/pool";

/** A test's database is made on first use, which on a busy machine takes longer than the gate would wait. */
export async function wakeDatabase(): Promise<void> {
  await getPool()
    .query("SELECT 1")
    .catch(() => undefined);
}
