// Does the work of `prisma migrate deploy`, and keeps the same table, without the engine that it downloads.

import { createHash, randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";

export const MIGRATIONS = "prisma/migrations";

/** The advisory lock that Prisma's own commands take. */
const LOCK = 72707369;

const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY NOT NULL,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

export function readMigrations(folder = MIGRATIONS): Migration[] {
  const folders = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders
    .map(({ name }) => name)
    .sort()
    .filter((name) => readdirSync(join(folder, name)).length > 0)
    .map((name) => {
      const file = join(folder, name, "migration.sql");
      if (!existsSync(file)) throw new Error(`${file} is missing. Restore it, or delete its folder.`);
      const bytes = readFileSync(file);
      if (bytes.includes(0)) throw new Error(`${file} is not UTF-8 (UTF-16, perhaps). Save it as UTF-8.`);
      const checksum = createHash("sha256").update(bytes).digest("hex");
      return { name, sql: new TextDecoder().decode(bytes), checksum };
    });
}

async function withClient<Result>(url: string, use: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 15_000 });
  // A lost connection also fails the running query, which is where it is reported.
  client.on("error", () => {});
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    const place = `${client.host}:${client.port}`;
    throw new Error(
      `The database at ${place} cannot be used: ${error.message || error.code}. Check DATABASE_URL.`,
    );
  });
  return use(client).finally(() => client.end());
}

async function appliedNames(client: pg.Client): Promise<string[]> {
  const history = await client.query("SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (history.rowCount === 0) return [];
  const { rows } = await client.query<{ name: string; finished: boolean }>(
    `SELECT migration_name AS name, finished_at IS NOT NULL AS finished
     FROM _prisma_migrations WHERE rolled_back_at IS NULL`,
  );
  const failed = rows.find((row) => !row.finished);
  if (failed) {
    throw new Error(
      `The migration ${failed.name} began and never finished. Settle it with \`prisma migrate resolve\`.`,
    );
  }
  return rows.map((row) => row.name);
}

export async function migrationStatus(url: string): Promise<{ applied: string[]; pending: string[] }> {
  const applied = await withClient(url, appliedNames);
  const pending = readMigrations().flatMap(({ name }) => (applied.includes(name) ? [] : [name]));
  return { applied, pending };
}

/** Applies what is pending, each migration whole or not at all, and returns the names. */
export function migrate(url: string, folder = MIGRATIONS): Promise<string[]> {
  const migrations = readMigrations(folder);
  return withClient(url, async (client) => {
    const done: string[] = [];
    for (;;) {
      // The lock is the transaction's, because a pooler does not keep a session's.
      await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(${LOCK})`);
      const applied = await appliedNames(client);
      const next = migrations.find(({ name }) => !applied.includes(name));
      if (!next) return client.query("COMMIT").then(() => done);
      await client.query(CREATE_HISTORY);
      // Recorded first, so that a COMMIT inside the migration does not leave it unrecorded.
      const id = randomUUID();
      await client.query(
        "INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ($1, $2, $3)",
        [id, next.checksum, next.name],
      );
      await client.query(next.sql).catch((error: Error) => {
        throw new Error(`${join(folder, next.name, "migration.sql")} failed: ${error.message}`);
      });
      await client.query(
        "UPDATE _prisma_migrations SET finished_at = clock_timestamp(), applied_steps_count = 1 WHERE id = $1",
        [id],
      );
      await client.query("COMMIT");
      done.push(next.name);
    }
  });
}

export async function migrateAndReport(url: string, folder = MIGRATIONS): Promise<void> {
  for (const name of await migrate(url, folder)) console.log(`Applied ${name}`);
  console.log("The database is up to date.");
}
