import AxeBuilder from "@axe-core/playwright";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "@/test/support/chromium";
import { expect, test } from "./support/relay";

test("no bridge code loads before the click, and no socket opens before Connect", async ({
  page,
  widget,
  allowErrors,
}) => {
  allowErrors(/ERR_CONNECTION_REFUSED/);
  const files = [];
  const sockets = [];
  page.on("response", (response) => /\.(js|css)$/.test(response.url()) && files.push(response.text()));
  page.on("websocket", (socket) => sockets.push(socket.url()));
  async function loaded() {
    const text = (await Promise.all(files)).join();
    return { script: text.includes("webmcp.v1"), styles: text.includes("[data-status=connected]") };
  }
  await page.goto("/plain", { waitUntil: "networkidle" });
  expect(await loaded()).toEqual({ script: false, styles: false });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);

  await widget.open();
  expect(await loaded()).toEqual({ script: true, styles: true });
  expect(sockets).toEqual([]);
  await widget.button("Connect").click();
  await expect(widget.status).toContainText("No relay answered");
  expect(sockets).toEqual([`ws://127.0.0.1:${widget.port}/`]);
});

test("the set-up line is copied, for this origin and port", async ({ page, widget, context, baseURL }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/plain");
  await widget.open();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await widget.button("Copy").click();
  await expect.poll(copied).toContain(`--widget-origin ${baseURL} --port ${widget.port}`);
  await widget.button("Copy as JSON").click();
  await expect.poll(copied).toContain('"mcpServers"');
});

test("it says when the relay is another site's", async ({ page, widget }) => {
  await page.goto("/plain");
  await widget.open();
  const agent = await widget.startAgent([
    "--widget-origin",
    "https://example.com",
    "--port",
    `${widget.port}`,
  ]);
  await widget.button("Connect").click();
  await expect(widget.status).toContainText("another site");
  expect(await agent.names()).toEqual([]);
});

test("it says when a Content Security Policy blocks the socket", async ({ page, widget, allowErrors }) => {
  allowErrors(/Content Security Policy/);
  await page.goto("/plain");
  await widget.open();
  await page.evaluate(() => {
    const policy = { httpEquiv: "Content-Security-Policy", content: "connect-src 'self'" };
    document.head.append(Object.assign(document.createElement("meta"), policy));
  });
  await widget.button("Connect").click();
  await expect(widget.status).toContainText("blocked");
});

test("a public site connects only with the permission to reach this device", async ({
  page,
  widget,
  site,
}) => {
  const url = new URL("/plain", site.url);
  url.hostname = "public.localhost";
  await page.goto("/plain");
  await widget.open();
  const agent = await widget.startAgent(["--widget-origin", url.origin, "--port", `${widget.port}`]);

  const { executablePath, args } = chromiumOptions({ webmcp: false });
  const asPublic = `--ip-address-space-overrides=127.0.0.1:${url.port}=public,[::1]:${url.port}=public`;
  await using browser = await chromium.launch({ executablePath, args: [...args, asPublic] });
  const tab = await browser.newPage();
  await tab.context().grantPermissions([]);
  await tab.goto(url.href, { waitUntil: "networkidle" });
  await tab.getByRole("button", { name: "Connect an agent" }).click();
  await tab.getByLabel("Port").fill(`${widget.port}`);
  const connect = tab.getByRole("button", { name: "Connect", exact: true });
  await connect.click();
  await expect(tab.getByRole("status")).toContainText("blocked");

  await tab.context().grantPermissions(["local-network-access"]);
  await connect.click();
  expect(await agent.call("count")).toEqual({ count: 0 });
});

for (const [way, optIn] of [
  ["?webmcp", (page) => page.goto("/optin?a=1&webmcp")],
  ["showWidget()", (page) => page.evaluate(() => window.webmcp.showWidget())],
]) {
  test(`${way} shows an opt-in trigger for the session, in the site's words`, async ({ page }) => {
    const trigger = page.getByRole("button", { name: "Agent verbinden" });
    await page.goto("/optin?webmcpx");
    await page.waitForFunction(() => window.webmcp);
    await expect(trigger).toHaveCount(0);
    await optIn(page);
    await expect(trigger).toBeVisible();
    await page.goto("/optin");
    await trigger.click();
    await expect(page.getByRole("button", { name: "<b>Los</b>" })).toBeVisible();
  });
}

test("with the bridge off, nothing shows it or takes a connection up", async ({ page, widget }) => {
  await page.goto("/plain");
  const agent = await widget.connect();
  await page.goto("/bridgeless?webmcp", { waitUntil: "networkidle" });
  await page.evaluate(() => window.webmcp.showWidget());
  await expect(page.getByRole("button")).toHaveCount(0);
  expect(await agent.names()).toEqual([]);
});

test("it works where storage is blocked", async ({ page, widget }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await page.goto("/plain?webmcp");
  expect(await (await widget.connect()).call("count")).toEqual({ count: 0 });
});

for (const scheme of ["light", "dark"]) {
  test(`on a phone in ${scheme}, it fits, works by keyboard and passes axe`, async ({ page, widget }) => {
    const check = async () => {
      await expect(widget.panel).toBeInViewport({ ratio: 1 });
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    };
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto("/plain");
    await page.addStyleTag({ content: `:root { color-scheme: ${scheme}; background: Canvas }` });
    await page.waitForFunction(() => window.webmcp);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await check();
    await page.keyboard.press("Tab");
    await expect(widget.button("Close")).toBeFocused();

    await page.getByLabel("Port").fill(`${widget.port}`);
    const agent = await widget.startAgent();
    await page.keyboard.press("Enter");
    await agent.call("count");
    await check();
    await page.keyboard.press("Escape");
    await expect(widget.panel).toBeHidden();
    await expect(widget.trigger).toBeFocused();
  });
}
