import { existsSync, mkdirSync, openSync, readSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Site } from "../core/site";
import { SNAPSHOT_DIR } from "./locations";
import { openSnapshot, type Snapshot } from "./snapshot";

const fileOf = ({ key }: Site): string => `${SNAPSHOT_DIR}/${key}.snapshot`;

export function writeSnapshot(site: Site, bytes: Uint8Array): void {
  const file = fileOf(site);
  mkdirSync(dirname(file), { recursive: true });
  // A server that is running keeps reading the file it opened.
  writeFileSync(`${file}.new`, bytes);
  renameSync(`${file}.new`, file);
}

/** The file stays open, and only the ranges that a call needs are read. */
export function readSnapshot(site: Site): Snapshot {
  const file = fileOf(site);
  if (!existsSync(/* turbopackIgnore: true */ file)) {
    throw new Error(
      `${file} is missing. Build with \`npm run build\`, which writes it, not \`next build\` alone.`,
    );
  }
  const descriptor = openSync(/* turbopackIgnore: true */ file, "r");
  return openSnapshot({
    subarray(start, end) {
      const bytes = new Uint8Array(end - start);
      readSync(descriptor, bytes, 0, bytes.length, start);
      return bytes;
    },
  });
}
