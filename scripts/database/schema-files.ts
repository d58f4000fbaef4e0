import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export function readSchemaFiles(): { path: string; content: string }[] {
  return readdirSync("prisma", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".prisma"))
    .sort()
    .map((name) => join("prisma", name))
    .map((path) => ({ path, content: readFileSync(path, "utf8") }));
}
