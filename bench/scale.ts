// What a site's size costs: builds a copy of the project on generated pages, and calls its production server.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { startPostgres } from "../test/support/postgres";
import { copySite, environment } from "../test/support/site";
import { median } from "./median";
import { pathOf, word, writePages } from "./scale/pages";
import { pageHeaders } from "./site";

const NEXT = createRequire(import.meta.url).resolve("next/dist/bin/next");
const ROUNDS = 7;

const FILES = {
  "webmcp.config.ts": `import { defineConfig } from "./lib/webmcp";
    export default defineConfig({ rateLimit: { perClient: 1e9, perSite: 1e9 } });`,
  "lib/webmcp/tools/trivial.ts": `export default { name: "trivial", description: "Gives the server's memory.",
    annotations: { readOnlyHint: true }, execute: () => process.memoryUsage.rss() };`,
  "timed.mts": `import { buildContent } from "./scripts/build-content";
    const start = performance.now();
    await buildContent();
    console.log(JSON.stringify([performance.now() - start, process.resourceUsage().maxRSS * 1024]));`,
};

type Call = (tool: string, input?: object) => Promise<{ ms: number; body: unknown }>;

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
const query = (round: number): object => ({ query: `${word(90 + round * 7)} ${word(900 + round * 13)}` });

async function withServer<Result>(
  folder: string,
  env: NodeJS.ProcessEnv,
  use: (call: Call) => Promise<Result>,
): Promise<Result> {
  const server = spawn(process.execPath, [NEXT, "start", "-p", "0"], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const origin = await new Promise<string>((ready, failed) => {
      server.once("exit", () => failed(new Error("The server did not start.")));
      server.stdout.on("data", (chunk) => /http:\/\/localhost:\d+/.exec(String(chunk))?.forEach(ready));
    });
    const headers = await pageHeaders(origin);
    return await use(async (tool, input = {}) => {
      const start = performance.now();
      const response = await fetch(`${origin}/_webmcp/api/${tool}`, {
        method: "POST",
        headers,
        body: JSON.stringify(input),
      });
      const body = await response.json();
      if (!response.ok) throw new Error(`${tool} answered ${JSON.stringify(body)}`);
      return { ms: performance.now() - start, body };
    });
  } finally {
    if (server.kill()) await once(server, "exit");
  }
}

/** The files that Next.js traced for the tools' route are what Vercel puts into its function. */
function functionBytes(folder: string): number {
  const dir = join(folder, ".next/server/app/_webmcp/api/[tool]");
  const { files }: { files: string[] } = JSON.parse(readFileSync(join(dir, "route.js.nft.json"), "utf8"));
  return files.reduce((sum, file) => sum + statSync(join(dir, file)).size, 0);
}

async function measure(
  folder: string,
  count: number,
  env: NodeJS.ProcessEnv,
): Promise<Record<string, string>> {
  writePages(join(folder, "content"), count);
  const node = (...args: string[]): string =>
    execFileSync(process.execPath, args, { cwd: folder, env, encoding: "utf8" });
  const [contentMs, contentMemory] = JSON.parse(
    node("--import", "tsx", "timed.mts").trim().split("\n").at(-1) ?? "",
  );
  rmSync(join(folder, ".next"), { recursive: true, force: true });
  const start = performance.now();
  node(NEXT, "build");
  const buildMs = performance.now() - start;

  const cold: Record<"trivial" | "search", number[]> = { trivial: [], search: [] };
  for (let round = 0; round < ROUNDS; round++) {
    cold.trivial.push(await withServer(folder, env, async (call) => (await call("trivial")).ms));
    cold.search.push(await withServer(folder, env, async (call) => (await call("search", query(round))).ms));
  }

  const inputs = {
    trivial: () => ({}),
    search: query,
    navigation: () => ({}),
    "page-content": (round: number) => ({ slug: pathOf(round % 49) }),
    "list-content-types": () => ({}),
  };
  const warm = await withServer(folder, env, async (call) => {
    const times = new Map(Object.keys(inputs).map((tool): [string, number[]] => [tool, []]));
    for (let round = 0; round < 150; round++) {
      for (const [tool, input] of Object.entries(inputs))
        times.get(tool)?.push((await call(tool, input(round))).ms);
    }
    const rows = [...times].map(([tool, ms]) => [`warm ${tool}, ms`, median(ms).toFixed(1)]);
    return {
      ...Object.fromEntries(rows),
      "server's memory, MB": megabytes(Number((await call("trivial")).body)),
    };
  });

  return {
    "content build, s": (contentMs / 1000).toFixed(1),
    "its peak memory, MB": megabytes(contentMemory),
    "next build, s": (buildMs / 1000).toFixed(1),
    "snapshot, MB": megabytes(statSync(join(folder, ".webmcp/content/default.snapshot")).size),
    "function, MB (limit 250)": megabytes(functionBytes(folder)),
    "first trivial call, ms": median(cold.trivial).toFixed(1),
    "first search, ms": median(cold.search).toFixed(1),
    "their ratio (target 2 at 1,000)": (median(cold.search) / median(cold.trivial)).toFixed(2),
    ...warm,
  };
}

/** `npm run bench -- scale [pages…]` */
export async function run(args: string[]): Promise<void> {
  const counts = args.length > 0 ? args.map(Number) : [100, 1000, 10_000];
  if (!counts.every((count) => count >= 50))
    throw new Error("Give page counts of 50 or more, such as: scale 100 1000");
  const postgres = await startPostgres();
  const env = environment({ DATABASE_URL: postgres.url, WEBMCP_SECRET: randomUUID() });
  const { folder } = copySite({ name: `scale-${process.pid}`, files: FILES });
  try {
    const table: Record<string, Record<string, string>> = {};
    for (const count of counts) {
      for (const [row, value] of Object.entries(await measure(folder, count, env))) {
        table[row] = { ...table[row], [`${count} pages`]: value };
      }
    }
    console.table(table);
  } finally {
    rmSync(folder, { recursive: true, force: true });
    await postgres.stop();
  }
}
