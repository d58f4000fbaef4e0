import { resolve } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import type { Browser } from "@playwright/test";
import { relayName } from "../../lib/webmcp/core/relay";
import { freePort } from "../../test/support/programs";
import { connectRelay } from "../../test/support/relay";

/** Rejects when the tool fails, so that no failure is ever timed. */
export type Call = (tool: string, input: Record<string, unknown>) => Promise<void>;

function succeeded(tool: string, result: unknown): void {
  if (Object(result).isError) throw new Error(`${tool} answered ${JSON.stringify(result)}`);
}

/** The three ways in, each as its users call it: Chromium's WebMCP, the MCP client, and that through the relay. */
export async function openChannels(
  browser: Browser,
  url: string,
): Promise<{ calls: Record<string, Call>; close(): Promise<unknown> }> {
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForFunction("window.webmcp");

  const remote = new Client({ name: "bench", version: "1" });
  await remote.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`)));

  await page.getByRole("button", { name: "Connect an agent" }).click();
  await page.getByLabel("Port").fill(String(await freePort()));
  const flags = (await page.locator("code").innerText()).trim().split(" ").slice(3);
  const relay = await connectRelay(flags, resolve("bench/.data/home"));
  await page.getByRole("button", { name: "Connect", exact: true }).click();
  for (
    let tries = 0;
    tries < 100 && !(await relay.listTools()).tools.some(({ name }) => name === "search");
    tries += 1
  ) {
    await page.waitForTimeout(100);
  }

  return {
    calls: {
      page: async (tool, input) => succeeded(tool, await page.webmcp.callTool(tool, input)),
      mcp: async (name, input) => succeeded(name, await remote.callTool({ name, arguments: input })),
      bridge: async (name, input) =>
        succeeded(name, await relay.callTool({ name: relayName(name), arguments: input })),
    },
    close: () => Promise.all([page.close(), remote.close(), relay.close()]),
  };
}
