import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { emptyFolder } from "./support/folder";

/** What a file may not import. That the project's own imports pass is for `npm run lint` to show. */
const FORBIDDEN = {
  "components/auth/a.ts": ["@/lib/example/a", "../example/a", "../../app/a"],
  "components/site/a.ts": ["@/lib/auth/a", "../auth/a", "../../lib/example/a", "@/app/a"],
  "components/console/a.ts": ["@/lib/webmcp/server", "../../lib/webmcp/server/console/log", "@/lib/db", "fs"],
  "components/webmcp/a.ts": ["../../lib/webmcp/server", "../../lib/env", "@/lib/webmcp/viewer", "fs"],
  "lib/a.ts": ["./example/a", "@/components/a"],
  "lib/auth/a.ts": ["../example/a"],
  "lib/webmcp/a.ts": ["../example/a"],
  "lib/webmcp/tools/a.ts": ["../browser/a", "@/lib/webmcp/browser/a"],
  "lib/webmcp/server/a.ts": ["../browser/a", "../../auth/a"],
  "lib/webmcp/server/gate/a.ts": [
    "../visitor-id",
    "../pages",
    "../manifest",
    "../channels/a",
    "next/headers",
  ],
  "lib/webmcp/content/a.ts": ["../server/a"],
  "lib/webmcp/browser/a.ts": ["fs", "node:fs", "next", "react-dom/client", "../viewer"],
  "lib/webmcp/core/a.ts": ["fs", "next", "react-dom", "../viewer", "../content/a"],
  "scripts/a.ts": ["../lib/example/a"],
  "lib/circle.ts": ["./circle-too"],
  "lib/circle-too.ts": ["./circle"],
};

test("the linter refuses imports that point the wrong way", () => {
  const cwd = emptyFolder();
  cpSync("biome.json", join(cwd, "biome.json"));
  for (const [path, targets] of Object.entries(FORBIDDEN)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), targets.map((one, at) => `export { a${at} } from "${one}";\n`).join(""));
  }
  const options = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const { stdout } = spawnSync(process.execPath, [biome, "lint", ...options], { cwd, encoding: "utf8" });
  const isRefused = (path, line) =>
    new RegExp(`^::error .*(Imports|Modules|Cycles),file=.*${path},line=${line},`, "m").test(
      stdout.replaceAll("\\", "/"),
    );
  const passed = Object.entries(FORBIDDEN).flatMap(([path, targets]) =>
    targets.filter((_, at) => !isRefused(path, at + 1)).map((target) => `${path}: ${target}`),
  );
  expect(passed).toEqual([]);
});
