import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { SNAPSHOT_DIR } from "../../lib/webmcp/content/locations";
import { MIGRATIONS } from "../database/migrations";

const OUTPUT = ".next/standalone";

/** If the build made a standalone folder, makes it whole, so that it can be copied as it is, and safe to hand on. */
export async function completeStandalone(): Promise<void> {
  if (!existsSync(OUTPUT)) return;
  // In a monorepo, the app is some folders down.
  const { relativeAppDir } = JSON.parse(readFileSync(".next/required-server-files.json", "utf8"));
  const app = join(OUTPUT, relativeAppDir);
  // Next.js has copied the snapshots as they were before the hand-written pages joined them.
  for (const folder of [".next/static", "public", MIGRATIONS, SNAPSHOT_DIR]) {
    if (existsSync(folder)) cpSync(folder, join(app, folder), { recursive: true });
  }
  // Next.js copies the .env files in.
  for (const name of readdirSync(app)) {
    if (name === ".data" || name.startsWith(".env")) rmSync(join(app, name), { recursive: true });
  }
  await build({
    entryPoints: ["scripts/hosting/standalone-migrate.ts"],
    outfile: join(app, "migrate.cjs"),
    bundle: true,
    platform: "node",
    external: ["pg-native"],
  });
  console.log(`Copy ${OUTPUT} to the server. There, run \`node migrate.cjs\` and then \`node server.js\`.`);
}
