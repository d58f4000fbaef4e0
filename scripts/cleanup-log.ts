import { parseArgs } from "node:util";
import { runCommand } from "./command";
import { prepareEnvironment } from "./environment";

const USAGE = "Usage: npm run cleanup-log -- --days=<whole number from 0 to 99999>";

function readDays(): number | undefined {
  // Without the two dashes npm keeps the option, and the default would delete more than was meant.
  if (process.env.npm_config_days) throw new Error(`Put -- before --days. ${USAGE}`);
  const { values, positionals } = parseArgs({ options: { days: { type: "string" } }, strict: false });
  const { days, ...unknown } = values;
  if (positionals.length > 0 || Object.keys(unknown).length > 0) throw new Error(USAGE);
  if (days === undefined) return undefined;
  if (!/^\d{1,5}$/.test(String(days))) throw new Error(USAGE);
  return Number(days);
}

await runCommand(async () => {
  const days = readDays();
  await prepareEnvironment();
  const { purge } = await import("../lib/webmcp/server/audit/purge");
  const { getPool } = await import("../lib/db/pool");
  const deleted = await purge({ days });
  await getPool().end();
  console.log(`Deleted ${deleted} audit ${deleted === 1 ? "row" : "rows"}.`);
});
