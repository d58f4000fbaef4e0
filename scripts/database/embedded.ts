import { fork } from "node:child_process";
import { once } from "node:events";
import { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import pg from "pg";
import { isAlive, isDeleted, lastOwner, passwordOf } from "./owner";
import { connectionUrl } from "./server";

const PATIENCE_MS = 120_000;
const RETRY_MS = 100;

/** Resolves when the new process has opened the data, or has found that another one owns it. */
async function launch(folder: string): Promise<void> {
  const child = fork(fileURLToPath(new URL("process.ts", import.meta.url)), [folder], {
    execArgv: ["--import", import.meta.resolve("tsx")],
    detached: true,
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  let complaint = "";
  child.stderr?.on("data", (text) => {
    complaint += text;
  });
  await Promise.race([once(child, "message"), once(child, "close")]);
  child.stderr?.destroy();
  child.unref();
  const failure = child.signalCode ?? child.exitCode;
  if (failure) {
    throw new Error(
      `The embedded database in ${folder} does not open: ${complaint.trim() || failure}\nMove that folder away to start with an empty one, or set DATABASE_URL.`,
    );
  }
}

/** Holds a connection, which keeps the database running without keeping this process alive. */
async function hold(url: string, onLost: () => void): Promise<void> {
  const socket = new Socket();
  const client = new pg.Client({
    connectionString: url,
    stream: () => socket,
    connectionTimeoutMillis: PATIENCE_MS,
  });
  client.on("error", () => {});
  await client.connect();
  await client.query("SELECT 1");
  socket.unref().once("close", onLost);
}

/**
 * The URL of the embedded database in a folder. The database runs for as long as any process that has
 * called this does, and is started again if it is killed.
 */
export async function embeddedDatabase(folder: string): Promise<string> {
  const password = passwordOf(folder);
  let cause: unknown;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(RETRY_MS)) {
    const owner = lastOwner(folder);
    if (!owner || !(await isAlive(folder, owner))) {
      await launch(folder);
      continue;
    }
    const url = connectionUrl(owner.port, password);
    try {
      await hold(url, () => revive(folder, url));
      return url;
    } catch (error) {
      // It was just closing.
      cause = error;
    }
  }
  throw new Error(
    `The embedded database in ${folder} does not answer. If no other command is running, delete the owner-* files there.`,
    {
      cause,
    },
  );
}

async function revive(folder: string, url: string): Promise<void> {
  try {
    if (!isDeleted(folder) && (await embeddedDatabase(folder)) === url) return;
    console.error(`[db] The embedded database in ${folder} was deleted or has moved. Restart this command.`);
  } catch (error) {
    console.error("[db]", error);
  }
}
