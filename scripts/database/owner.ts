// Only one process may open the data. Each owner in turn creates the file owner-<n+1>, which it may try
// only once owner n is dead. A file can be created only once, so a race has one winner.

import { createHmac } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createOnce, storedSecret } from "../data-folder";

const KEY = "database-key";

export interface Owner {
  turn: number;
  pid: number;
  port: number;
  folderId: string;
  retired?: true;
}

/** Stays the same when the checkout is moved, and differs in a copy of it. */
export function folderId(folder: string): string {
  const { dev, ino } = statSync(folder, { bigint: true });
  return `${dev}:${ino}`;
}

export function passwordOf(folder: string): string {
  return createHmac("sha256", storedSecret(folder, KEY)).update(folderId(folder)).digest("hex");
}

/** True from early in the folder's deletion, when nothing should be written to it any more. */
export function isDeleted(folder: string): boolean {
  return !existsSync(join(folder, KEY));
}

function turnsIn(folder: string): number[] {
  return readdirSync(folder).flatMap((name) => /^owner-(\d+)$/.exec(name)?.slice(1).map(Number) ?? []);
}

export function lastOwner(folder: string): Owner | undefined {
  const turn = Math.max(0, ...turnsIn(folder));
  return turn ? JSON.parse(readFileSync(join(folder, `owner-${turn}`), "utf8")) : undefined;
}

/** Both the process id and the port are checked, since either may have passed to another program. */
export async function isAlive(folder: string, owner: Owner): Promise<boolean> {
  if (owner.retired || owner.folderId !== folderId(folder)) return false;
  try {
    process.kill(owner.pid, 0);
    const socket = connect(owner.port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
    return true;
  } catch {
    return false;
  }
}

/** Makes this process the owner after the dead one, unless another process is quicker. */
export function succeed(folder: string, dead: Owner | undefined, port: number, retired?: true): boolean {
  const turn = (dead?.turn ?? 0) + 1;
  const owner: Owner = { turn, pid: process.pid, port, folderId: folderId(folder), retired };
  if (!createOnce(join(folder, `owner-${turn}`), JSON.stringify(owner))) return false;
  const turns = turnsIn(folder);
  // The previous owner's file stays, for a process that has listed it and is about to read it.
  for (const old of turns) if (old < turn - 1) rmSync(join(folder, `owner-${old}`), { force: true });
  return turn === Math.max(...turns);
}

/** Records that this process has closed the data, so that nobody has to judge that by its id and port. */
export function retire(folder: string, port: number): void {
  succeed(folder, lastOwner(folder), port, true);
}
