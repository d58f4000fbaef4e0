// `npm run bench -- <name> [arguments]` runs one benchmark. With no name, all run but those in BY_NAME.

import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

interface Benchmark {
  run(args: string[]): Promise<void>;
}

const benchmarks: Record<string, () => Promise<Benchmark>> = {
  gate: () => import("./gate"),
  mcp: () => import("./mcp"),
  page: () => import("./page"),
  console: () => import("./console"),
  search: () => import("./search"),
  reading: () => import("./reading"),
  scale: () => import("./scale"),
  contentstack: () => import("./contentstack"), // part:contentstack
  tools: () => import("./tools"),
  faults: () => import("./faults"),
};

/** One takes long, and the other needs a folder of long pages. */
const BY_NAME = ["faults", "reading"];

const [name, ...args] = process.argv.slice(2);
const chosen = Object.entries(benchmarks).filter(([key]) => (name ? key === name : !BY_NAME.includes(key)));
if (chosen.length === 0) {
  console.error(`There is no benchmark "${name}". Choose from: ${Object.keys(benchmarks).join(", ")}.`);
  process.exit(1);
}

// The peers are no dependencies of the project.
if (!existsSync("bench/node_modules")) execSync("npm ci", { cwd: "bench", stdio: "inherit" });

for (const [key, load] of chosen) {
  console.log(`\n# ${key}\n`);
  await (await load()).run(args);
}
