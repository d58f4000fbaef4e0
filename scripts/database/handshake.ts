import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { Socket } from "node:net";
import { int32, message, type Reader } from "./protocol";

const ENCRYPTION_REQUESTS = [80877103, 80877104];

function md5(...parts: (string | Buffer)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("md5")).digest("hex");
}

/** Checks the client's password, and returns the name of the database that it asks for. */
export async function authenticate(socket: Socket, reader: Reader, password: string): Promise<string> {
  let startup = await reader.handshake(false);
  while (ENCRYPTION_REQUESTS.includes(startup.readInt32BE(4))) {
    socket.write("N");
    startup = await reader.handshake(false);
  }
  const fields = startup.toString("utf8", 8).split("\0");
  const field = (name: string): string =>
    fields.find((_, index) => index % 2 === 1 && fields[index - 1] === name) ?? "";

  const salt = randomBytes(4);
  socket.write(message("R", int32(5), salt));
  const expected = message("p", `md5${md5(md5(password, field("user")), salt)}`);
  const answer = await reader.handshake(true);
  if (answer.length !== expected.length || !timingSafeEqual(answer, expected)) {
    socket.write(message("E", "SFATAL", "C28P01", "Mpassword authentication failed", ""));
    throw new Error("Wrong password.");
  }
  return field("database");
}

export const WELCOME = Buffer.concat([
  message("R", int32(0)),
  message("S", "client_encoding", "UTF8"),
  message("S", "standard_conforming_strings", "on"),
  message("S", "integer_datetimes", "on"),
  message("K", int32(0), int32(0)),
  message("Z", Buffer.from("I")),
]);
