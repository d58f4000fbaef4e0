// The embedded database's own process. It belongs to no command: whichever needs it first starts it,
// and it ends when its last client has gone.

import { existsSync, renameSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { folderId, isAlive, isDeleted, lastOwner, passwordOf, retire, succeed } from "./owner";
import { serveDatabase } from "./server";

const FIRST_CLIENT_MS = 30_000;
const WATCH_MS = 250;

const folder = process.argv[2] ?? ".data";
const password = passwordOf(folder);
const clients = new Set<Socket>();
let opening: Promise<PGlite> | undefined;
let idleUntil = Number.POSITIVE_INFINITY;
let closing = false;

async function openData(): Promise<PGlite> {
  const data = join(folder, "postgres");
  if (!existsSync(data)) {
    // Made aside and then renamed, so that an interrupted first start leaves nothing half-made.
    const draft = `${data}.new`;
    rmSync(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    renameSync(draft, data);
  }
  return PGlite.create(data);
}

async function open(_name: string, client: Socket): Promise<PGlite> {
  if (!opening || closing) throw new Error("This process does not serve the data.");
  clients.add(client.on("close", () => clients.delete(client)));
  const database = await opening;
  idleUntil = 0;
  return database;
}

async function close(): Promise<void> {
  if (closing) return;
  closing = true;
  for (const client of clients) client.destroy();
  await (await opening)?.close();
  server.close();
  retire(folder, port);
  process.exit();
}

const previous = lastOwner(folder);
if (previous && (await isAlive(folder, previous))) process.exit();

// Running servers know the previous port, so it is kept where possible. A copy takes one of its own.
const { server, port } = await serveDatabase({
  port: previous?.folderId === folderId(folder) ? previous.port : 0,
  password,
  open,
}).catch(() => serveDatabase({ port: 0, password, open }));
if (!succeed(folder, previous, port)) process.exit();

opening = openData();
await opening.catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
idleUntil = Math.min(idleUntil, Date.now() + FIRST_CLIENT_MS);
process.send?.("open", () => process.connected && process.disconnect());

process.on("SIGINT", close).on("SIGTERM", close);
setInterval(() => {
  // After the folder has been deleted, even closing could write into a new one of the same name.
  if (isDeleted(folder) || passwordOf(folder) !== password) process.exit();
  if (clients.size === 0 && Date.now() > idleUntil) void close();
}, WATCH_MS);
