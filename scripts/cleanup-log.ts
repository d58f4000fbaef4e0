import { parseArgs } from "node:util";
import { runCommand } from "./command";
import { chooseDatabase, PRODUCTION } from "./database/choose";

const USAGE = "Usage: npm run cleanup-log -- --days=<whole number from 0 to 99999>";

await runCommand(async () => {
  // Without the two dashes npm keeps the option, and the default would delete more than was meant.
  if (process.env.npm_config_days) throw new Error(`Put -- before --days. ${USAGE}`);
  const { values } = parseArgs({ options: { days: { type: "string" }, ...PRODUCTION } });
  if (!/^\d{1,5}$/.test(values.days ?? "0")) throw new Error(USAGE);
  await chooseDatabase(values);
  const { purge } = await import("../lib/webmcp/server/audit/purge");
  const { getPool } = await import("../lib/db/pool");
  const deleted = await purge(values.days ? { days: Number(values.days) } : {});
  await getPool().end();
  console.log(`Deleted ${deleted} audit ${deleted === 1 ? "row" : "rows"}.`);
});
