import { expect, onTestFinished, test } from "vitest";
import { migrate, readMigrations } from "@/scripts/database/migrations";
import { startPostgres } from "../support/postgres";
import { queryDatabase } from "../support/query";

test("migrators that start together on PostgreSQL apply each migration once", async () => {
  const postgres = await startPostgres({ migrated: false });
  onTestFinished(postgres.stop);
  const applied = await Promise.all(Array.from({ length: 8 }, () => migrate(postgres.url)));
  const names = readMigrations().map(({ name }) => name);
  expect(applied.flat().sort()).toEqual(names);
  expect(await queryDatabase(postgres.url, "SELECT 1 FROM _prisma_migrations")).toHaveLength(names.length);
});
