// The little of PostgreSQL's wire protocol that it takes to put several clients on one PGlite.

const MAX_STARTUP_BYTES = 10_000;

export function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

export function message(type: string, ...parts: (Buffer | string)[]): Buffer {
  const body = Buffer.concat(
    parts.map((part) => (typeof part === "string" ? Buffer.from(`${part}\0`) : part)),
  );
  return Buffer.concat([Buffer.from(type), int32(body.length + 4), body]);
}

export function typeOf(bytes: Buffer): string {
  return bytes.toString("latin1", 0, 1);
}

export interface Reader {
  /** A message of the handshake. The very first ones have no type byte. */
  handshake(typed: boolean): Promise<Buffer>;
  next(): Promise<Buffer>;
}

/** Splits a socket's bytes into messages. A read rejects once the client has gone. */
export function createReader(socket: AsyncIterable<Buffer>): Reader {
  const source = socket[Symbol.asyncIterator]();
  let unread: Buffer = Buffer.alloc(0);

  async function fill(size: number): Promise<void> {
    const chunks = [unread];
    for (let have = unread.length; have < size; ) {
      const chunk = await source.next();
      if (chunk.done) throw new Error("The client has gone.");
      chunks.push(chunk.value);
      have += chunk.value.length;
    }
    if (chunks.length > 1) unread = Buffer.concat(chunks);
  }

  async function read(offset: number, limit: number): Promise<Buffer> {
    await fill(offset + 4);
    const length = unread.readInt32BE(offset);
    if (length < 4 || length > limit) throw new Error("This is not PostgreSQL's protocol.");
    await fill(offset + length);
    const bytes = unread.subarray(0, offset + length);
    unread = unread.subarray(offset + length);
    return bytes;
  }

  return { handshake: (typed) => read(typed ? 1 : 0, MAX_STARTUP_BYTES), next: () => read(1, 2 ** 30) };
}

/** Where a message names a prepared statement, if it does. */
function statementOffset(bytes: Buffer): number | undefined {
  const type = typeOf(bytes);
  if (type === "P") return 5;
  if (type === "B") return bytes.indexOf(0, 5) + 1;
  if ((type === "D" || type === "C") && typeOf(bytes.subarray(5)) === "S") return 6;
  return undefined;
}

/** Clients share one session, so each one's prepared statements need names of their own. */
export function renameStatement(bytes: Buffer, rename: (name: string) => string): Buffer {
  const start = statementOffset(bytes);
  if (start === undefined || bytes[start] === 0) return bytes;
  const end = bytes.indexOf(0, start);
  const name = rename(bytes.toString("utf8", start, end));
  return message(typeOf(bytes), bytes.subarray(5, start), name, bytes.subarray(end + 1));
}
