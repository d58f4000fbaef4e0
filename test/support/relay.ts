import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

// The relay declares Node 22, and runs unchanged on 20.
const RELAY = "node_modules/@mcp-b/webmcp-local-relay/dist/cli.js";

/** The official MCP client, with the real relay as its server. The relay notes its port under `home`. */
export async function connectRelay(flags: string[], home: string): Promise<Client> {
  const client = new Client({ name: "test", version: "1" });
  const env = { HOME: home, USERPROFILE: home };
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [RELAY, ...flags], env, stderr: "ignore" }),
  );
  return client;
}
