// Bundled into standalone output as migrate.cjs.

import { join } from "node:path";
import { env } from "../../lib/env";
import { runCommand } from "../command";
import { MIGRATIONS, migrateAndReport } from "../database/migrations";

void runCommand(() => migrateAndReport(env.databaseUrl, join(__dirname, MIGRATIONS)));
