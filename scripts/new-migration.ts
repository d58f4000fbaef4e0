import { runCommand } from "./command";
import { generateClient } from "./database/client";
import { schemaDiff } from "./database/schema-diff";
import { writeMigration } from "./database/write-migration";

await runCommand(async () => {
  const name = process.argv.slice(2).join("_");
  if (!/^[\w-]{1,100}$/.test(name)) {
    throw new Error("Name it with letters, digits, _ or -: npm run db:migration -- add_orders");
  }
  generateClient();
  const sql = await schemaDiff();
  if (!sql) return console.log("The migrations already match the schema.");
  console.log(`${sql}\nWrote ${writeMigration(name, sql)}. Read it, then run \`npm run db:migrate\`.`);
});
