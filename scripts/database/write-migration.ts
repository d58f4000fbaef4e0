import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MIGRATIONS, readMigrations } from "./migrations";

/** The time, as Prisma writes it. Migrations run in the order of their names, so it is never before the last. */
function nextStamp(): number {
  const now = Number(new Date().toISOString().replace(/\D/g, "").slice(0, 14));
  return Math.max(now, ...readMigrations().map(({ name }) => (Number.parseInt(name, 10) || 0) + 1));
}

/** Adds a migration after all others, and returns its file. */
export function writeMigration(name: string, sql: string): string {
  const folder = join(MIGRATIONS, `${nextStamp()}_${name}`);
  const file = join(folder, "migration.sql");
  mkdirSync(folder);
  writeFileSync(file, sql);
  return file;
}
