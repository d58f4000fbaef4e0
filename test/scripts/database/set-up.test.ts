import { expect, test, vi } from "vitest";
import { env } from "@/lib/env";
import { migrationStatus } from "@/scripts/database/migrations";
import { setUpDatabase } from "@/scripts/database/set-up";
import { sql } from "../../support/gate";

test("a server migrates a database only if it has no table at all", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await sql(
    "DROP SCHEMA public CASCADE; CREATE SCHEMA public; CREATE SCHEMA app; CREATE TABLE app.orders ()",
  );
  await setUpDatabase(env.databaseUrl, { dev: false });
  expect(await sql("SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  expect(warn.mock.lastCall[0]).toMatch(/applied to 127\.0\.0\.1:.*db:migrate -- --production/);

  await sql("DROP TABLE app.orders");
  await setUpDatabase(env.databaseUrl, { dev: false });
  expect(await migrationStatus(env.databaseUrl)).toEqual({ isEmpty: false, pending: [] });
});
