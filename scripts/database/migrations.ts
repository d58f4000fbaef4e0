// Does the work of `prisma migrate deploy`, and keeps the same table, without the engine that it downloads.

import { createHash, randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type pg from "pg";
import { requireUtf8 } from "../utf8";
import { withClient } from "./connection";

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
  file: string;
  sql: string;
}

const checksumOf = (sql: string): string => createHash("sha256").update(sql).digest("hex");

/** Git may check a file out with other line endings than it was applied with. */
function isUnchanged({ sql }: Migration, checksum: string): boolean {
  const forms = [sql, sql.replace(/\r?\n/g, "\n"), sql.replace(/\r?\n/g, "\r\n")];
  return forms.map(checksumOf).includes(checksum);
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
      const sql = readFileSync(file, "utf8");
      requireUtf8(file, sql);
      return { name, file, sql };
    });
}

async function pendingOf(client: pg.Client, migrations: Migration[]): Promise<Migration[]> {
  const history = await client.query("SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (history.rowCount === 0) return migrations;
  const { rows } = await client.query<{ name: string; checksum: string; finished: boolean }>(
    `SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
     FROM _prisma_migrations WHERE rolled_back_at IS NULL`,
  );
  for (const { name, checksum, finished } of rows) {
    if (!finished) {
      throw new Error(
        `The migration ${name} began and never finished. Settle it with \`prisma migrate resolve\`.`,
      );
    }
    const migration = migrations.find((one) => one.name === name);
    if (migration && !isUnchanged(migration, checksum)) {
      throw new Error(
        `${migration.file} was edited after it was applied. Restore it, and put the change in a new migration.`,
      );
    }
  }
  return migrations.filter(({ name }) => !rows.some((row) => row.name === name));
}

export function migrationStatus(url: string): Promise<{ isEmpty: boolean; pending: string[] }> {
  return withClient(url, async (client) => ({
    isEmpty: (await client.query("SELECT 1 FROM pg_stat_user_tables LIMIT 1")).rowCount === 0,
    pending: (await pendingOf(client, readMigrations())).map(({ name }) => name),
  }));
}

/** Applies what is pending, each migration whole or not at all, and returns the names. */
export function migrate(url: string, folder = MIGRATIONS): Promise<string[]> {
  const migrations = readMigrations(folder);
  return withClient(url, async (client) => {
    const done: string[] = [];
    for (;;) {
      // The lock is the transaction's, because a pooler does not keep a session's.
      await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(${LOCK})`);
      const [next] = await pendingOf(client, migrations);
      if (!next) return client.query("COMMIT").then(() => done);
      await client.query(CREATE_HISTORY);
      // Recorded first, so that a COMMIT inside the migration does not leave it unrecorded.
      const id = randomUUID();
      await client.query(
        "INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ($1, $2, $3)",
        [id, checksumOf(next.sql), next.name],
      );
      // Trimming drops a byte order mark.
      await client.query(next.sql.trimStart()).catch((error: Error) => {
        throw new Error(`${next.file} failed: ${error.message}`);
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
