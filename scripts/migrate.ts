import { parseArgs } from "node:util";
import { env } from "../lib/env";
import { runCommand } from "./command";
import { chooseDatabase, PRODUCTION } from "./database/choose";
import { migrateAndReport } from "./database/migrations";

await runCommand(async () => {
  await chooseDatabase(parseArgs({ options: PRODUCTION }).values);
  await migrateAndReport(env.databaseUrl);
});
