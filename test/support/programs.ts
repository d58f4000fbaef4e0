import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** The full path of the first of these programs that is on PATH or in one of the other folders. */
export function findProgram(names: string[], hint: string, folders: string[] = []): string {
  const found = [...(process.env.PATH ?? "").split(delimiter), ...folders]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH. ${hint}`);
  return found;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

/** Collects what a process prints. */
export function recordOutput(child: ChildProcess): () => string {
  let text = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (chunk) => {
      text += chunk;
    });
  }
  return () => text;
}

/** Repeats a check until it resolves. Fails with the server's output if that ends or never answers. */
export async function untilReady(
  child: ChildProcess,
  output: () => string,
  check: () => Promise<unknown>,
): Promise<void> {
  const deadline = Date.now() + 180_000;
  for (;;) {
    try {
      await check();
      return;
    } catch (cause) {
      if (hasEnded(child) || Date.now() > deadline) {
        child.kill();
        throw new Error(`${child.spawnargs.join(" ")} did not start:\n${output()}`, { cause });
      }
      await sleep(100);
    }
  }
}

export async function stopProcess(child: ChildProcess, signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
  if (hasEnded(child)) return;
  child.kill(signal);
  await once(child, "exit");
}
