import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { Files } from "./plan";

/** Generated, and wrong once routes are gone: Next.js's types import each route's file. */
const STALE = [".next/types", ".next/dev/types"];
/** What git ignores, and would keep a folder alive. */
const LITTER = [".DS_Store", "node_modules"];

export function deleteFiles(paths: string[]): void {
  for (const path of paths) {
    rmSync(path);
    for (let folder = dirname(path); folder !== "." && existsSync(folder); folder = dirname(folder)) {
      if (!readdirSync(folder).every((name) => LITTER.includes(name))) break;
      rmSync(folder, { recursive: true, maxRetries: 3 });
    }
  }
  for (const folder of STALE) rmSync(folder, { recursive: true, force: true });
}

export function writeFormatted(files: Files): void {
  if (files.size === 0) return;
  for (const [path, text] of files) writeFileSync(path, text);
  const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
  // What it cannot fix is for `npm run lint` to report.
  spawnSync(process.execPath, [biome, "check", "--write", ...files.keys()]);
}

/** Brings the lockfile in step with package.json. Only taking packages out needs no network. */
export function updateLockfile(): void {
  // Through a shell, because on Windows npm is a batch file.
  const command = "npm install --package-lock-only --prefer-offline --ignore-scripts --no-audit --no-fund";
  const { status, stderr } = spawnSync(command, { shell: true, encoding: "utf8" });
  if (status !== 0) throw new Error(`The files are removed, but npm failed. Run \`npm install\`.\n${stderr}`);
}
