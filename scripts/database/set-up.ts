import { messageOf } from "../../lib/webmcp/core/unknown";
import { placeOf } from "./connection";
import { migrate, migrationStatus } from "./migrations";

/**
 * Gives an empty database its tables before a server starts. One that has any is never changed unasked:
 * the URL in a developer's .env may be production's. Nor does an outage keep the site from starting.
 */
export async function setUpDatabase(url: string, { dev }: { dev: boolean }): Promise<void> {
  try {
    const { isEmpty, pending } = await migrationStatus(url);
    if (isEmpty) await migrate(url);
    else if (pending.length > 0) {
      const command = dev ? "npm run db:migrate" : "npm run db:migrate -- --production";
      console.warn(`[db] Not yet applied to ${placeOf(url)}: ${pending.join(", ")}. Run \`${command}\`.`);
    }
  } catch (error) {
    console.error(`[db] ${messageOf(error)}`);
  }
}
