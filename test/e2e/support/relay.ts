import { freePort } from "@/test/support/programs";
import { connectRelay } from "@/test/support/relay";
import { expect, test as lab } from "./lab";

export { expect };

async function startAgent(flags, home) {
  const client = await connectRelay(flags, home);
  const list = async () => (await client.listTools()).tools.filter(({ name }) => !name.startsWith("webmcp_"));
  const names = async () => (await list()).map(({ name }) => name);
  async function call(name, input = {}) {
    await expect.poll(names).toContain(name);
    const { content, isError } = await client.callTool({ name, arguments: input });
    const result =
      isError && !content[0].text.startsWith("{") ? content[0].text : JSON.parse(content[0].text);
    expect(isError).toBe(typeof result === "string" || "error" in result);
    return result;
  }
  return { list, names, call, quit: () => client.close() };
}

export const test = lab.extend({
  widget: async ({ page }, use, testInfo) => {
    // Not the default port, so that a relay which the developer has running is left alone.
    const port = await freePort();
    const agents = [];
    const panel = page.getByRole("dialog", { name: "Connect a desktop agent" });
    const widget = {
      port,
      panel,
      trigger: page.getByRole("button", { name: /^(Connect an agent|Agent (not )?connected)$/ }),
      status: panel.getByRole("status"),
      button: (name) => panel.getByRole("button", { name, exact: true }),
      async open() {
        // A click before hydration does nothing.
        await page.waitForFunction(() => window.webmcp);
        await widget.trigger.click();
        await panel.getByLabel("Port").fill(String(port));
      },
      /** Starts an agent with the line that the widget shows, unless other flags are given. */
      async startAgent(flags) {
        const shown = (await panel.locator("code").innerText()).trim().split(" ").slice(3);
        agents.push(await startAgent(flags ?? shown, testInfo.outputPath("home")));
        return agents.at(-1);
      },
      /** All that a visitor does to connect. */
      async connect() {
        await widget.open();
        const agent = await widget.startAgent();
        await widget.button("Connect").click();
        await expect.poll(agent.names).toContain("get_page_meta");
        await widget.button("Close").click();
        return agent;
      },
    };
    await use(widget);
    await page.close();
    await Promise.all(agents.map((agent) => agent.quit()));
  },
});
