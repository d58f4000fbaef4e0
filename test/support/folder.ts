import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A database that is closing still writes files. Unlike rmSync, rm lists the folder again when it retries. */
export const removeFolder = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 20 });

/** A temporary folder that lasts until the end of the test. */
export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "webmcp-test-"));
  onTestFinished(() => removeFolder(folder));
  return folder;
}
