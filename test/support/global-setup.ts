import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { TestProject } from "vitest/node";
import { generateClient } from "../../scripts/database/client";

declare module "vitest" {
  interface ProvidedContext {
    /** `${desk}/${worker}` answers with the port of that worker's database server. */
    databases: { desk: string; password: string };
  }
}

/**
 * Gives each worker a database process of its own. PGlite blocks its process while it works, so in a
 * shared one, one file's start-up would look like an outage to the gate in another.
 */
export default async function setup(project: TestProject) {
  generateClient();
  const password = randomUUID();
  const servers: ChildProcess[] = [];
  const ports = new Map<string, Promise<string>>();

  function portFor(worker: string): Promise<string> {
    const port =
      ports.get(worker) ??
      new Promise<string>((resolve, reject) => {
        const server = fork("test/support/database-server.ts", [password], { execArgv: ["--import", "tsx"] });
        servers.push(server);
        server.once("message", (text) => resolve(String(text)));
        server.once("exit", () => reject(new Error("The tests' database did not start: see above.")));
      });
    ports.set(worker, port);
    return port;
  }

  // The first makes the template that the others copy.
  await portFor("/1");
  const desk = createServer(async ({ url = "" }, response) => response.end(await portFor(url)));
  await once(desk.listen(0, "127.0.0.1"), "listening");
  project.provide("databases", { desk: `http://127.0.0.1:${Object(desk.address()).port}`, password });
  return () => {
    desk.close().closeAllConnections();
    for (const server of servers) server.kill();
  };
}
