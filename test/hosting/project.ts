import { spawn } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { succeed, type Variables } from "../support/commands";
import { freePort, recordOutput, stopProcess, untilReady } from "../support/programs";
import { environment } from "../support/site";

/** Unpacks `npm pack` into the folder and installs it, with two more pages to search for. */
export async function unpackProject(folder: string): Promise<void> {
  await succeed(".", ["npm", "pack", "--pack-destination", folder]);
  await succeed(folder, ["tar", "xzf", ...readdirSync(folder), "--strip-components=1"]);
  // npm never packs the lockfile. With it, the test installs the versions that were tested.
  copyFileSync("package-lock.json", join(folder, "package-lock.json"));
  await succeed(folder, ["npm", "ci", "--prefer-offline", "--no-audit", "--no-fund"]);
  mkdirSync(join(folder, "app/isoetes"));
  writeFileSync(
    join(folder, "app/isoetes/page.tsx"),
    "export default () => <p>Written by hand about spores.</p>;",
  );
  writeFileSync(
    join(folder, "content/quillwort.md"),
    "---\ntitle: Quillwort\n---\n\nIt grows in cold lakes.\n",
  );
}

/** Runs a Node program that listens on PORT, until the end of the test. */
export async function serve(cwd: string, args: string[], variables: Variables = {}) {
  const PORT = `${await freePort()}`;
  const server = spawn(process.execPath, args, {
    cwd,
    env: environment({ ...variables, PORT, HOSTNAME: "127.0.0.1" }),
  });
  onTestFinished(() => stopProcess(server));
  const url = `http://127.0.0.1:${PORT}`;
  await untilReady(server, recordOutput(server), () => fetch(`${url}/mcp`, { method: "OPTIONS" }));
  return url;
}

/** Calls a tool over remote MCP, and returns the answer as it came. */
export async function callTool(url: string, name: string, input = {}): Promise<string> {
  const response = await fetch(`${url}/mcp`, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } }),
  });
  return response.text();
}

export function toolFile(name: string): string {
  return `import { defineTool } from "@/lib/webmcp";
export default defineTool({ name: "${name}", description: "Answers.", annotations: { readOnlyHint: true }, execute: () => "dropped in" });`;
}
