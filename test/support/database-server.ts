// One worker's process. It holds a database in memory for the running test file, made when that first connects.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { migrate, readMigrations } from "../../scripts/database/migrations";
import { connectionUrl, serveDatabase } from "../../scripts/database/server";

const [password = ""] = process.argv.slice(2);
const { version } = JSON.parse(readFileSync("node_modules/@electric-sql/pglite/package.json", "utf8"));
const hash = createHash("sha256")
  .update(JSON.stringify([version, readMigrations()]))
  .digest("hex");
const template = `node_modules/.cache/test-database/${hash}.tar`;

process.on("disconnect", () => process.exit());

if (!existsSync(template)) {
  const database = await PGlite.create();
  const { server, port } = await serveDatabase({ port: 0, password, open: async () => database });
  await migrate(connectionUrl(port, password));
  await new Promise((resolve) => server.close(resolve));
  mkdirSync(dirname(template), { recursive: true });
  const draft = `${template}.${process.pid}`;
  writeFileSync(draft, Buffer.from(await (await database.dumpDataDir("none")).arrayBuffer()));
  renameSync(draft, template);
  await database.close();
}

let last: { name: string; database: Promise<PGlite> } | undefined;

/** A worker runs one file at a time, so its next database replaces its last. */
function open(name: string): Promise<PGlite> {
  if (last?.name === name) return last.database;
  void last?.database.then((database) => database.close());
  last = { name, database: PGlite.create({ loadDataDir: new Blob([readFileSync(template)]) }) };
  return last.database;
}

const { port } = await serveDatabase({ port: 0, password, open });
process.send?.(port);
