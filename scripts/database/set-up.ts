import { migrate, migrationStatus } from "./migrations";

/**
 * Gives a new database its tables before a server starts. One that is in use is never changed unasked:
 * the URL in a developer's .env may be production's. Nor does an outage keep the site from starting.
 */
export async function setUpDatabase(url: string): Promise<void> {
  try {
    const { applied, pending } = await migrationStatus(url);
    if (applied.length === 0) await migrate(url);
    else if (pending.length > 0)
      console.warn(`[db] Not yet applied: ${pending.join(", ")}. Run \`npm run db:migrate\`.`);
  } catch (error) {
    console.error(`[db] ${error instanceof Error ? error.message : error}`);
  }
}
