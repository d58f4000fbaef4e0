import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { env } from "@/lib/env";
import { migrate } from "@/scripts/database/migrations";
import { contentFolder } from "../../support/content";
import { queryDatabase } from "../../support/query";

const query = (sql: string) => queryDatabase(env.databaseUrl, sql);

function apply(migrations: Record<string, string | Buffer>): Promise<string[]> {
  const files = Object.entries(migrations).map(([name, sql]) => [`${name}/migration.sql`, sql]);
  return migrate(env.databaseUrl, contentFolder(Object.fromEntries(files)));
}

test("migrations run once, in order, and are recorded as Prisma records them", async () => {
  const migrations = { "2_b": "INSERT INTO a VALUES (1);", "1_a": "\uFEFFCREATE TABLE a (\r\n id int);\r\n" };
  expect(await apply(migrations)).toEqual(["1_a", "2_b"]);
  expect(await apply(migrations)).toEqual([]);
  expect(
    await query("SELECT checksum, applied_steps_count FROM _prisma_migrations WHERE migration_name = '1_a'"),
  ).toEqual([
    { checksum: createHash("sha256").update(migrations["1_a"]).digest("hex"), applied_steps_count: 1 },
  ]);
});

test("one that fails leaves nothing, names its file, and runs once it is mended", async () => {
  await expect(apply({ "3_c": "CREATE TABLE c (id int); oops" })).rejects.toThrow(
    /3_c.migration\.sql failed: syntax/,
  );
  expect(await apply({ "3_c": "CREATE TABLE c (id int)" })).toEqual(["3_c"]);
});

test("one that was edited after it was applied is refused, unless only its line endings differ", async () => {
  await apply({ "3_lines": "SELECT 1;\r\nSELECT 2;\r\n" });
  expect(await apply({ "3_lines": "SELECT 1;\nSELECT 2;\n" })).toEqual([]);
  await expect(apply({ "3_lines": "SELECT 3;" })).rejects.toThrow(/3_lines.migration\.sql was edited/);
});

test("a UTF-16 file is refused by name", () => {
  expect(() => apply({ "4_d": Buffer.from("\uFEFFSELECT 1", "utf16le") })).toThrow(/4_d.*UTF-16/);
});

test("one that fails after its own COMMIT is not run again", async () => {
  const migrations = { "5_e": "CREATE TABLE e (id int); COMMIT; SELECT 1 / 0" };
  await expect(apply(migrations)).rejects.toThrow("division by zero");
  await expect(apply(migrations)).rejects.toThrow("5_e began and never finished");
});
