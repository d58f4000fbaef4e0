// PGlite is a single session. This server lends it to one client at a time, for a whole transaction,
// much as a pooler does.

import { once } from "node:events";
import { createServer, type Server, type Socket } from "node:net";
import type { PGlite } from "@electric-sql/pglite";
import { authenticate, WELCOME } from "./handshake";
import { createReader, message, type Reader, renameStatement, typeOf } from "./protocol";

const HANDSHAKE_MS = 60_000;
const IDLE = message("Z", Buffer.from("I"));
const turns = new WeakMap<PGlite, Promise<void>>();
let statementCount = 0;

/** Waits until the session is free, and returns the function that frees it again. */
async function takeTurn(database: PGlite): Promise<() => void> {
  const previous = turns.get(database);
  let release = (): void => {};
  turns.set(
    database,
    new Promise((resolve) => {
      release = resolve;
    }),
  );
  await previous;
  return release;
}

async function relay(socket: Socket, reader: Reader, database: PGlite): Promise<void> {
  const statements = new Map<string, string>();
  const rename = (name: string): string => {
    const own = statements.get(name) ?? `statement_${++statementCount}`;
    statements.set(name, own);
    return own;
  };
  let release: (() => void) | undefined;
  let batch: Buffer[] = [];
  try {
    for (let next = await reader.next(); typeOf(next) !== "X"; next = await reader.next()) {
      batch.push(renameStatement(next, rename));
      // Query, Sync and Flush are the messages after which a client waits for an answer.
      if (!"QSH".includes(typeOf(next))) continue;
      release ??= await takeTurn(database);
      const answer = Buffer.from(await database.execProtocolRaw(Buffer.concat(batch)));
      batch = [];
      socket.write(answer);
      if (answer.subarray(-6).equals(IDLE)) {
        release();
        release = undefined;
      }
    }
  } finally {
    // Roll back what the client left open, and forget its statements.
    const closings = [...statements.values()].map((name) => message("C", `S${name}`));
    const rollback = release ? [message("Q", "ROLLBACK")] : [];
    release ??= await takeTurn(database);
    await database.execProtocolRaw(Buffer.concat([...rollback, ...closings, message("S")])).finally(release);
  }
}

export interface ServerOptions {
  /** 0 takes any free port. */
  port: number;
  password: string;
  /** Gives the database of that name to a client that knows the password. */
  open(name: string, client: Socket): Promise<PGlite>;
}

export async function serveDatabase(options: ServerOptions): Promise<{ server: Server; port: number }> {
  async function serve(socket: Socket): Promise<void> {
    const reader = createReader(socket);
    socket.setTimeout(HANDSHAKE_MS, () => socket.destroy());
    const name = await authenticate(socket, reader, options.password);
    socket.setTimeout(0).write(WELCOME);
    await relay(socket, reader, await options.open(name, socket));
  }

  const server = createServer({ noDelay: true }, (socket) => {
    const close = (): void => socket.destroySoon();
    socket.on("error", close);
    serve(socket).then(close, close);
  });
  await once(server.listen(options.port, "127.0.0.1"), "listening");
  const address = server.address();
  return { server, port: typeof address === "object" && address ? address.port : options.port };
}

export function connectionUrl(port: number, password: string, name = "postgres"): string {
  return `postgresql://postgres:${password}@127.0.0.1:${port}/${name}?sslmode=disable`;
}
