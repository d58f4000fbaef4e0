import { env } from "../lib/env";
import { runCommand } from "./command";
import { migrateAndReport } from "./database/migrations";
import { prepareEnvironment } from "./environment";

await runCommand(async () => {
  await prepareEnvironment();
  await migrateAndReport(env.databaseUrl);
});
