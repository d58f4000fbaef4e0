/** The tables that a Prisma schema file declares. */
export function tablesIn(schema: string): string[] {
  return [...schema.matchAll(/^model (\w+) \{([\s\S]*?)^\}/gm)].map(
    ([, model = "", body = ""]) => body.match(/@@map\("(.+)"\)/)?.[1] ?? model,
  );
}

/**
 * A migration that drops the tables only in a database where all are empty. `npm run db:migration` compares
 * the schema with a new database, where they are, so it never finds them left over and never drops them.
 */
export function dropIfEmpty(tables: string[]): string {
  const names = tables.map((table) => `"${table}"`);
  return `-- These tables are no longer used. Where any of them has a row, all stay, for you to drop by hand.
DO $$
BEGIN
  LOCK TABLE ${names.join(", ")};
  IF ${names.map((name) => `NOT EXISTS (SELECT FROM ${name})`).join("\n    AND ")}
  THEN
    DROP TABLE ${names.join(", ")};
  END IF;
EXCEPTION WHEN undefined_table OR dependent_objects_still_exist THEN
  -- One was dropped by hand, or something else is built on them: leave all as it is.
END $$;
`;
}
