import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { migrate } from "../../scripts/database/migrations";
import { connectionUrl } from "../../scripts/database/server";
import { findProgram, freePort, hasEnded, recordOutput, stopProcess, untilReady } from "./programs";
import { queryDatabase } from "./query";

export interface Postgres {
  url: string;
  /** Ends the server as a crash would, and keeps its data for start(). */
  halt(): Promise<void>;
  start(): Promise<void>;
  restart(): Promise<void>;
  /** Suspends all its processes: connections stay open and nothing answers. */
  freeze(): void;
  thaw(): void;
  /** Ends the server and deletes its data. */
  stop(): Promise<void>;
}

function programFolder(): string {
  const debian = "/usr/lib/postgresql";
  const folders = existsSync(debian)
    ? readdirSync(debian).map((version) => join(debian, version, "bin"))
    : [];
  return dirname(realpathSync(findProgram(["initdb"], "Install the PostgreSQL server.", folders)));
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** A real PostgreSQL of its own, with default settings, on a free loopback port. */
export async function startPostgres({ migrated = true } = {}): Promise<Postgres> {
  const programs = programFolder();
  const folder = mkdtempSync(join(tmpdir(), "webmcp-postgres-"));
  const user = unprivileged();
  const password = randomUUID();
  writeFileSync(join(folder, "password"), password);
  if (user) for (const path of [folder, join(folder, "password")]) chownSync(path, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const initdb = "-D data -U postgres -A scram-sha-256 --pwfile password -E UTF8 --locale C --no-sync";
  execFileSync(join(programs, "initdb"), initdb.split(" "), options);

  const port = await freePort();
  const url = connectionUrl(port, password);
  let server: ChildProcess;

  async function start() {
    server = spawn(
      join(programs, "postgres"),
      ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", ""],
      options,
    );
    await untilReady(server, recordOutput(server), () => queryDatabase(url, "SELECT 1"));
  }
  function signalAll(signal: NodeJS.Signals) {
    if (hasEnded(server)) return;
    server.kill(signal);
    // Each backend leads a process group of its own, so they are found by their parent.
    const children = spawnSync("pgrep", ["-P", `${server.pid}`], { encoding: "utf8" });
    if (children.error) throw children.error;
    for (const pid of children.stdout.match(/\d+/g) ?? []) spawnSync("kill", ["-s", signal.slice(3), pid]);
  }
  let frozen = false;
  function setFrozen(value: boolean) {
    if (frozen !== value) signalAll(value ? "SIGSTOP" : "SIGCONT");
    frozen = value;
  }
  async function halt() {
    setFrozen(false);
    await stopProcess(server, "SIGQUIT");
  }
  function abandon() {
    setFrozen(false);
    server.kill("SIGQUIT");
  }

  await start();
  process.once("exit", abandon);
  if (migrated) await migrate(url);
  return {
    url,
    halt,
    start,
    async restart() {
      setFrozen(false);
      await stopProcess(server, "SIGINT");
      await start();
    },
    freeze: () => setFrozen(true),
    thaw: () => setFrozen(false),
    async stop() {
      process.off("exit", abandon);
      await halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
