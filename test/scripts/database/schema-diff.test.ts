import { expect, test } from "vitest";
import { schemaDiff } from "@/scripts/database/schema-diff";
import { readSchemaFiles } from "@/scripts/database/schema-files";

test("the migrations match the schema (if not, run `npm run db:migration -- <name>`)", async () => {
  expect(await schemaDiff()).toBe("");
});

test("a new model gives the SQL that creates it", async () => {
  const model = { path: "prisma/note.prisma", content: "model DiffNote {\n  id Int @id\n}\n" };
  expect(await schemaDiff([...readSchemaFiles(), model])).toContain('CREATE TABLE "DiffNote"');
});
