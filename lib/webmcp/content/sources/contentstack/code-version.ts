import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Site } from "../../../core/site";
import { usesContentstack } from "./stack";

const FOLDER = "lib/webmcp/content";

/** For next.config.ts: a hash of the code that writes a stored copy, so that no other code ever reads it. */
export function codeVersion(sites: readonly Site[]): Record<string, string> {
  if (!sites.some(usesContentstack)) return {};
  const sources = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".ts"),
  );
  const files = [...sources.sort().map((name) => join(FOLDER, name)), "package.json", "package-lock.json"];
  const hash = createHash("sha256");
  for (const file of files.filter((name) => existsSync(name))) hash.update(readFileSync(file));
  return { WEBMCP_CONTENT_CODE: hash.digest("hex") };
}
