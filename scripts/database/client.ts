import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { readSchemaFiles } from "./schema-files";

const STAMP = "lib/db/generated/.schema-hash";
const require = createRequire(import.meta.url);

/** Generates the Prisma client, unless it already matches the schema. */
export function generateClient(): void {
  const inputs = JSON.stringify([require("prisma/package.json").version, readSchemaFiles()]);
  const hash = createHash("sha256").update(inputs).digest("hex");
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === hash) return;

  const { status, stderr } = spawnSync(
    process.execPath,
    [require.resolve("prisma/build/index.js"), "generate"],
    {
      encoding: "utf8",
      // Generating never runs the schema engine, but downloads it unless this names a file.
      env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
    },
  );
  if (status !== 0) throw new Error(`The Prisma client could not be generated.\n${stderr}`);
  writeFileSync(STAMP, hash);
}
