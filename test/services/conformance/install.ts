import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";

const run = (folder: string, program: string, args: string): string =>
  execFileSync(program, args.split(" "), { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim();

/** The suite needs Node 22: this process's, else conda-forge's, else the one on npm, which any machine can get. */
function node22(folder: string): string {
  if (Number.parseInt(process.versions.node, 10) >= 22) return process.execPath;
  if (spawnSync("micromamba", ["--version"]).status === 0) {
    run(folder, "micromamba", "create --yes --prefix ./node --channel conda-forge nodejs=22");
    return join(folder, "node/bin/node");
  }
  return run(folder, "npm", "exec --yes --package node@22 -- node --print process.execPath");
}

/** Installs the suite in an empty folder, outside the project's dependencies. Returns the command that runs it. */
export function installSuite(folder: string): [string, string] {
  for (const file of ["package.json", "package-lock.json"]) {
    copyFileSync(new URL(file, import.meta.url), join(folder, file));
  }
  run(folder, "npm", "ci --ignore-scripts --no-audit --no-fund");
  return [node22(folder), join(folder, "node_modules/.bin/conformance")];
}
