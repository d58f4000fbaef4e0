import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { json } from "node:stream/consumers";
import { createClient } from "@redis/client";
import { findProgram, freePort, recordOutput, stopProcess, untilReady } from "./programs";

export interface Upstash {
  url: string;
  token: string;
  /** Requests are accepted, and neither run nor answered until resume(). */
  stall(): void;
  resume(): void;
  stop(): Promise<void>;
}

function toBase64(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toBase64);
  return typeof value === "string" && value !== "OK" ? Buffer.from(value).toString("base64") : value;
}

/** A real redis-server behind Upstash's REST protocol. */
export async function startUpstash(): Promise<Upstash> {
  const program = findProgram(["redis-server"], "Install Redis.");
  const [port, token] = [await freePort(), randomUUID()];
  const flags = ["--bind", "127.0.0.1", "--port", `${port}`, "--requirepass", token, "--save", ""];
  const server = spawn(program, flags, { cwd: tmpdir() });
  const abandon = () => server.kill();
  process.once("exit", abandon);
  const redis = createClient({
    RESP: 2,
    password: token,
    socket: { host: "127.0.0.1", port, reconnectStrategy: false },
  });
  redis.on("error", () => {});
  await untilReady(server, recordOutput(server), () => redis.connect());

  let stalled: Promise<void> | undefined;
  let resume = () => {};
  const rest = createServer(async (request, response) => {
    const body = (await json(request).catch(() => [])) as unknown[];
    await stalled;
    const answer = (status: number, value: unknown) => response.writeHead(status).end(JSON.stringify(value));
    if (request.headers.authorization !== `Bearer ${token}`) return answer(401, { error: "Unauthorized" });

    const encode = request.headers["upstash-encoding"] === "base64" ? toBase64 : (value: unknown) => value;
    const run = (command: unknown) =>
      redis
        // Only Upstash knows this script flag.
        .sendCommand([command].flat().map((part) => String(part).replace(" flags=allow-key-locking", "")))
        .then(
          (result) => ({ result: encode(result) }),
          (error: Error) => ({ error: error.message }),
        );
    if (request.url === "/pipeline") return answer(200, await Promise.all(body.map(run)));
    const outcome = await run(body);
    answer("error" in outcome ? 400 : 200, outcome);
  });
  await once(rest.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(rest.address() as AddressInfo).port}`,
    token,
    stall() {
      stalled ??= new Promise((resolve) => {
        resume = resolve;
      });
    },
    resume() {
      stalled = undefined;
      resume();
    },
    async stop() {
      process.off("exit", abandon);
      rest.close().closeAllConnections();
      if (redis.isOpen) redis.destroy();
      await stopProcess(server);
    },
  };
}
