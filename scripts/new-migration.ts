import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "./command";
import { generateClient } from "./database/client";
import { MIGRATIONS, readMigrations } from "./database/migrations";
import { schemaDiff } from "./database/schema-diff";

/** The time, as Prisma writes it. Migrations run in the order of their names, so it is never before the last. */
function nextStamp(): number {
  const now = Number(new Date().toISOString().replace(/\D/g, "").slice(0, 14));
  return Math.max(now, ...readMigrations().map(({ name }) => (Number.parseInt(name, 10) || 0) + 1));
}

await runCommand(async () => {
  const name = process.argv.slice(2).join("_");
  if (!/^[\w-]{1,100}$/.test(name)) {
    throw new Error("Name it with letters, digits, _ or -: npm run db:migration -- add_orders");
  }
  generateClient();
  const sql = await schemaDiff();
  if (!sql) return console.log("The migrations already match the schema.");
  const folder = join(MIGRATIONS, `${nextStamp()}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, "migration.sql"), sql);
  console.log(`${sql}\nWrote ${folder}/migration.sql. Read it, then run \`npm run db:migrate\`.`);
});
