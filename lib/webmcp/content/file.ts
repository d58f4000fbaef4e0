import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, openSync, readFileSync, readSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Site } from "../core/site";
import { SNAPSHOT_DIR } from "./locations";
import type { RoutePage } from "./page";
import { openSnapshot, type Snapshot } from "./snapshot";

export const snapshotFileOf = ({ key }: Site): string => `${SNAPSHOT_DIR}/${key}.snapshot`;

const routesFileOf = ({ key }: Site): string => `${SNAPSHOT_DIR}/${key}.routes`;

function write(file: string, content: Uint8Array | string): void {
  mkdirSync(dirname(file), { recursive: true });
  // A server that is running keeps reading the file it opened.
  writeFileSync(`${file}.new`, content);
  renameSync(`${file}.new`, file);
}

/**
 * The bundler hashes the files that it traces before the hand-written pages are in them. What follows a
 * file's content makes that hash unique, so that no host reuses the file of an earlier build.
 */
const unique = (): string => `\n${randomUUID()}`;

export function writeSnapshot(site: Site, bytes: Uint8Array): void {
  write(snapshotFileOf(site), Buffer.concat([bytes, Buffer.from(unique())]));
}

/** For a site whose snapshot is compiled at run time. */
export function writeRoutes(site: Site, routes: RoutePage[]): void {
  write(routesFileOf(site), JSON.stringify(routes) + unique());
}

/**
 * The hand-written pages that the build found. In dev there are none: `loadView` adds them.
 * @public For any live source.
 */
export function builtRoutePages(site: Site): RoutePage[] {
  if (process.env.NODE_ENV !== "production") return [];
  const [line = "[]"] = readFileSync(/* turbopackIgnore: true */ routesFileOf(site), "utf8").split("\n", 1);
  return JSON.parse(line);
}

/** The file stays open, and only the ranges that a call needs are read. */
export function readSnapshot(site: Site): Snapshot {
  const file = snapshotFileOf(site);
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
