import { fork } from "node:child_process";
import type { TestProject } from "vitest/node";
import { generateClient } from "../../scripts/database/client";

declare module "vitest" {
  interface ProvidedContext {
    databaseServer: string;
  }
}

export default async function setup(project: TestProject) {
  generateClient();
  const server = fork("test/support/database-server.ts", { execArgv: ["--import", "tsx"] });
  const url = await new Promise<string>((resolve, reject) => {
    server.once("message", (text) => resolve(String(text)));
    server.once("exit", () => reject(new Error("The tests' database did not start: see above.")));
  });
  project.provide("databaseServer", url);
  return () => void server.kill();
}
