import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { lastOwner, passwordOf } from "../../scripts/database/owner";
import { connectionUrl } from "../../scripts/database/server";
import { freePort, recordOutput, stopProcess, untilReady } from "./programs";
import { queryDatabase } from "./query";
import { isDeploymentVariable } from "./variables";

const SOURCES = ["app", "components", "content", "lib", "prisma", "public", "scripts"];
const TOP_FILES = /^(package\.json|(?!vitest|playwright)[\w.]+\.ts)$/;

export interface SiteOptions {
  /** Names the copy's folder. One name is one build, which is reused while its files stay the same. */
  name: string;
  /** Leaves out the example and auth, and all content: only the kit's own routes and tools remain. */
  kitOnly?: boolean;
  /** Folders whose files are laid over the project's. */
  overlays?: string[];
  /** Single files by path: their text, or null to leave out a file or folder. */
  files?: Record<string, string | null>;
  env?: Record<string, string>;
  /** Where the copy goes. It uses the node_modules of the folders above it. */
  parent?: string;
}

const NOT_KIT =
  /^(content\/|app\/(\((?!content\))|api\/auth|[^/]+\.(tsx|css|svg)$)|lib\/webmcp\/tools\/[^/]+\/)/;

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).replaceAll("\\", "/"));
}

/** The files below these folders that hold a text. */
export function filesWith(text: string, ...folders: string[]): string[] {
  return folders.flatMap(filesIn).filter((path) => readFileSync(path).includes(text));
}

function collect({ kitOnly, overlays = [], files = {} }: SiteOptions): Map<string, Buffer | string> {
  const own = [...SOURCES.flatMap(filesIn), ...readdirSync(".").filter((name) => TOP_FILES.test(name))];
  const all = new Map<string, Buffer | string>();
  for (const path of own) if (!(kitOnly && NOT_KIT.test(path))) all.set(path, readFileSync(path));
  // Fixtures have no types, and `npm run typecheck` covers the rest.
  all.set(
    "tsconfig.json",
    readFileSync("tsconfig.json", "utf8").replace('"strict"', '"noCheck": true, "strict"'),
  );
  for (const folder of overlays)
    for (const path of filesIn(folder)) all.set(relative(folder, path), readFileSync(path));
  for (const [path, text] of Object.entries(files)) {
    if (text !== null) all.set(path, text);
    else for (const key of all.keys()) if (`${key}/`.startsWith(`${path}/`)) all.delete(key);
  }
  all.delete("next-env.d.ts");
  return all;
}

export function environment(more: Record<string, string> = {}): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !isDeploymentVariable(name) && !/^(NODE_ENV|NODE_OPTIONS|VITEST)/.test(name),
  );
  return { ...Object.fromEntries(inherited), NEXT_TELEMETRY_DISABLED: "1", ...more };
}

const script = (name: string) => ["--import", "tsx", `scripts/${name}.ts`];

/** Writes a copy of the project with some files replaced. `isBuilt`: it holds a build of these very files. */
export function copySite(options: SiteOptions) {
  const folder = resolve(options.parent ?? ".data/sites", options.name);
  const files = collect(options);
  const digest = createHash("sha256")
    .update(readFileSync("package-lock.json"))
    .update(JSON.stringify(options.env ?? {}));
  for (const [path, bytes] of files) digest.update(path).update(bytes);
  const stamp = { path: join(folder, "built"), hash: digest.digest("hex") };
  const isBuilt = existsSync(stamp.path) && readFileSync(stamp.path, "utf8") === stamp.hash;

  // Each run starts with an empty database. The bundler's cache in .next stays.
  const old = existsSync(folder) ? readdirSync(folder) : [];
  for (const name of old.filter((one) => (isBuilt ? one === ".data" : one !== ".next"))) {
    rmSync(join(folder, name), { recursive: true, force: true });
  }
  for (const [path, bytes] of isBuilt ? [] : files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return { folder, isBuilt, stamp };
}

/** Runs `npm start` or `npm run dev` in a copy, on a free port. Several may share one folder. */
export async function startSite(folder: string, { env = {}, dev = false, port = 0 } = {}) {
  const variables: Record<string, string> = { ...env, PORT: `${port || (await freePort())}` };
  const server = spawn(process.execPath, script(dev ? "dev" : "start"), {
    cwd: folder,
    env: environment(variables),
  });
  const abandon = () => server.kill();
  process.once("exit", abandon);
  const output = recordOutput(server);
  const url = `http://localhost:${variables.PORT}`;
  await untilReady(server, output, () => fetch(`${url}/_next/static/ready`));

  const data = join(folder, ".data");
  const databaseUrl =
    variables.DATABASE_URL ?? connectionUrl(Number(lastOwner(data)?.port), passwordOf(data));
  return {
    url,
    folder,
    databaseUrl,
    output,
    query: (sql: string, values?: unknown[]) => queryDatabase(databaseUrl, sql, values),
    /** Runs another of the project's commands beside the server, and returns what it prints. */
    run: (name: string, ...args: string[]) =>
      execFileSync(process.execPath, [...script(name), ...args], {
        cwd: folder,
        env: environment(variables),
        encoding: "utf8",
      }),
    async stop() {
      process.off("exit", abandon);
      await stopProcess(server);
    },
  };
}

/** A production build of a copy of the project. Rejects with the build's output if that fails. */
export async function buildSite(options: SiteOptions) {
  const { folder, isBuilt, stamp } = copySite(options);
  if (!isBuilt) {
    const build = spawn(process.execPath, script("build"), { cwd: folder, env: environment(options.env) });
    const output = recordOutput(build);
    const [code] = await once(build, "close");
    if (code !== 0) throw new Error(`The build of "${options.name}" failed:\n${output()}`);
    writeFileSync(stamp.path, stamp.hash);
  }
  return {
    folder,
    start: (env = {}, port = 0) => startSite(folder, { env: { ...options.env, ...env }, port }),
  };
}

export type RunningSite = Awaited<ReturnType<typeof startSite>>;
