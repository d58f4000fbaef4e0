import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Creates a file whole or not at all. False if it is already there. */
export function createOnce(path: string, text: string): boolean {
  const draft = `${path}.${randomUUID()}`;
  writeFileSync(draft, text, { mode: 0o600 });
  try {
    linkSync(draft, path);
    return true;
  } catch (error) {
    if (existsSync(path)) return false;
    throw new Error(
      `${path} cannot be made: ${error}. It needs a disk with hard links. Move the project to one, or set DATABASE_URL and WEBMCP_SECRET.`,
    );
  } finally {
    rmSync(draft);
  }
}

/** A random value that is made on first use. Commands that start together get the same one. */
export function storedSecret(folder: string, name: string): string {
  const path = join(folder, name);
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    createOnce(path, randomBytes(32).toString("hex"));
  }
  return readFileSync(path, "utf8").trim();
}
