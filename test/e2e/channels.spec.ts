import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, test } from "./support/relay";

test("one tool file is callable natively, over /mcp and over the bridge, each logged with its channel", async ({
  page,
  tools,
  widget,
  site,
}) => {
  await page.goto("/lab");
  expect(await tools.call("greet", { name: "page" })).toEqual({ greeting: "Hello, page" });

  const remote = new Client({ name: "test", version: "1" });
  await remote.connect(new StreamableHTTPClientTransport(new URL("/mcp", site.url)));
  const { content } = await remote.callTool({ name: "greet", arguments: { name: "mcp" } });
  await remote.close();
  expect(JSON.parse(content[0].text)).toEqual({ greeting: "Hello, mcp" });

  const agent = await widget.connect();
  expect(await agent.call("greet", { name: "bridge" })).toEqual({ greeting: "Hello, bridge" });

  expect(
    await site.query("SELECT channel, success FROM webmcp_tool_log WHERE tool = 'greet' ORDER BY id"),
  ).toEqual(["page", "mcp", "bridge"].map((channel) => ({ channel, success: true })));
});
