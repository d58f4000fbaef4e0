import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import pg from "pg";
import { singleton } from "../../lib/singleton";
import { catalogAdapter } from "./catalog-adapter";
import { migrate } from "./migrations";
import { readSchemaFiles } from "./schema-files";
import { connectionUrl, serveDatabase } from "./server";

/** The package's own entry imports its .wasm file in a way that only bundlers understand. */
async function loadEngine(): Promise<typeof bindings.SchemaEngine> {
  const folder = dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm"));
  const bytes = readFileSync(join(folder, "schema_engine_bg.wasm"));
  const { instance } = await WebAssembly.instantiate(bytes, { "./schema_engine_bg.js": bindings });
  // Where the engine leaves the reason for a crash.
  Reflect.set(globalThis, "PRISMA_WASM_PANIC_REGISTRY", { set_message: console.error });
  bindings.__wbg_set_wasm(instance.exports);
  const start = instance.exports.__wbindgen_start;
  if (typeof start === "function") start();
  return bindings.SchemaEngine;
}

/** The SQL that takes a database with every migration applied to the Prisma schema. Empty if they agree. */
export async function schemaDiff(files = readSchemaFiles()): Promise<string> {
  const password = randomUUID();
  const database = await PGlite.create();
  const { server, port } = await serveDatabase({ port: 0, password, open: async () => database });
  const connectionString = connectionUrl(port, password);
  const pool = new pg.Pool({ connectionString });
  try {
    await migrate(connectionString);
    const adapter = bindMigrationAwareSqlAdapterFactory(catalogAdapter(pool));
    const engine = await (await singleton("schema-engine", loadEngine)).new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => {},
      adapter,
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? "" : (stdout ?? "");
  } finally {
    await pool.end();
    await once(server.close(), "close");
  }
}
