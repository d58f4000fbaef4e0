// Against `npm run dev`, in Chromium without WebMCP.
import AxeBuilder from "@axe-core/playwright";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "@/test/support/chromium";
import { lab } from "@/test/support/lab";
import { expect } from "./support/lab";
import { testOn } from "./support/site-test";

const test = testOn({ ...lab, name: "lab-dev", dev: true });
test.use({ launchOptions: chromiumOptions({ webmcp: false }) });
// The dev server compiles each route when it is first asked for.
test.describe.configure({ timeout: 300_000 });
test.beforeAll(async ({ site }) => {
  for (const path of ["/lab", "/lab/checkout", "/agents", "/agents/echo"]) await fetch(site.url + path);
});

async function inspect(page, path) {
  await page.goto(path);
  await page.getByRole("button", { name: "Inspect tools" }).click({ timeout: 60_000 });
  const panel = page.getByRole("dialog", { name: "WebMCP inspector" });
  const entry = (list, name) =>
    panel
      .getByRole("list", { name: list, exact: true })
      .getByRole("listitem")
      .filter({ has: page.locator("code").getByText(name, { exact: true }) });
  return {
    panel,
    offered: (name) => entry("Offered tools", name),
    absent: (name) => entry("Tools that are not offered", name),
    call: (name) => entry("Calls", name),
  };
}

test("a tool runs from its form or from JSON, with result, size and time", async ({ page }) => {
  const { panel, offered, call } = await inspect(page, "/lab");
  await expect(panel).toContainText("This browser has no WebMCP");
  const greet = offered("greet");
  await greet.getByText("greet", { exact: true }).click();
  await expect(greet).toContainText("lib/webmcp/tools/greet.ts");
  await greet.getByLabel("name", { exact: true }).fill("<b>");
  await page.keyboard.press("Enter");
  await expect(greet.getByRole("figure", { name: "Result" })).toContainText('"greeting": "Hello, <b>"');
  await expect(greet.getByRole("status")).toHaveText(/^ok · 25 characters · \d+ ms$/);

  await greet.getByRole("button", { name: "Edit as JSON" }).click();
  const json = greet.getByLabel("Input as JSON");
  expect(JSON.parse(await json.inputValue())).toEqual({ name: "<b>" });
  await json.fill("{");
  await greet.getByRole("button", { name: "Run" }).click();
  await expect(greet.getByRole("alert")).toContainText("not valid JSON");
  await json.fill('{ "name": 1 }');
  await greet.getByRole("button", { name: "Run" }).click();
  await expect(greet.getByRole("status")).toContainText("invalid_input");

  await panel.getByRole("button", { name: "Calls 2" }).click();
  await expect(call("greet")).toContainText([/invalid_input.*"name": 1/s, /ok.*Hello/s]);
});

test("a run asks for confirmation, and the page's own calls are listed too", async ({ page }) => {
  const { panel, offered, call } = await inspect(page, "/lab/query");
  await offered("add-confirmed").getByText("add-confirmed", { exact: true }).click();
  await panel.getByRole("button", { name: "Run" }).click();
  await page.getByRole("button", { name: "Confirm", exact: true }).click();
  await expect(panel.getByRole("figure", { name: "Result" })).toContainText('"count": 1');
  await panel.getByRole("button", { name: "Calls" }).click();
  await expect(call("count").first()).toContainText("ok");
});

test("it says why each other tool is missing, and follows changes", async ({ page, context }) => {
  const { offered, absent } = await inspect(page, "/lab");
  await expect(absent("tracked")).toContainText(/Consent.*"functional"/);
  await expect(absent("at-checkout")).toContainText(/Page rule.*only on \/lab\/checkout/);
  await expect(absent("members-only")).toContainText(/Sign-in.*in members\. Nobody is signed in/);

  await page.evaluate(() =>
    window.webmcp.registerCustomTools(
      ["never-on", "needs-consent", "add_slowly"].map((name) => ({ name, description: name, execute() {} })),
    ),
  );
  await expect(absent("never-on")).toContainText('browserTools["never-on"].enabled is false');
  await expect(absent("needs-consent")).toContainText('"marketing"');
  await offered("add_slowly").getByText("add_slowly").click();
  await expect(offered("add_slowly")).toContainText('Not on the bridge, where "add-slowly"');

  await context.addCookies([{ name: "viewer", value: "guests", url: page.url() }]);
  await page.getByRole("link", { name: "/lab/checkout" }).press("Enter");
  await expect(absent("echo")).toContainText('pages["/lab/checkout"].tools["echo"].enabled is false');
  await expect(absent("members-only")).toContainText(/Group.*This one is in guests/);
  await expect(offered("at-checkout")).toBeVisible();

  await context.addCookies([{ name: "viewer", value: "members", url: page.url() }]);
  await page.goBack();
  await expect(absent("members-only")).toContainText("has no viewerKey");
  await page.getByRole("button", { name: "Sign in" }).press("Enter");
  await expect(offered("members-only")).toBeVisible();
});

test("it names the setting or the switch behind a tool that no manifest has", async ({ page, site }) => {
  const { absent } = await inspect(page, "/bridgeless");
  await expect(absent("add")).toContainText('sites.bridgeless.tools["lab"].enabled is false');

  await site.query(
    "INSERT INTO webmcp_switch (environment, key, created_by) VALUES ('development', 'members-only', 'test')",
  );
  await expect(async () => {
    await inspect(page, "/lab");
    await expect(absent("members-only")).toContainText("Console", { timeout: 5000 });
  }).toPass();
  await site.query("DELETE FROM webmcp_switch");
});

test("with WebMCP it lists what the browser has, and says when a header turns that off", async ({ site }) => {
  await using browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage({ baseURL: site.url });
  const { panel } = await inspect(page, "/lab");
  await expect(panel).toContainText("Registered on /lab");
  const names = (await page.webmcp.tools()).map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  await expect(panel.getByRole("list", { name: "Offered tools" }).locator("code")).toHaveText(names);

  // A page that the test serves counts as public, and the dev server's socket is on this device.
  await page.context().grantPermissions(["local-network-access"]);
  await page.route("**/lab", async (route) => {
    if (route.request().method() !== "GET") return route.continue();
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "permissions-policy": "tools=()" } });
  });
  await inspect(page, "/lab");
  await expect(panel).toContainText("A Permissions-Policy header");
});

for (const scheme of ["light", "dark"]) {
  test(`on a phone in ${scheme}, it passes axe and leaves the other corners free`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const { panel, offered, absent, call } = await inspect(page, "/lab");
    await page.addStyleTag({ content: `:root { color-scheme: ${scheme}; background: Canvas }` });
    const check = async () => {
      await expect(panel).toBeInViewport({ ratio: 1 });
      expect((await new AxeBuilder({ page }).include("[role=dialog]").analyze()).violations).toEqual([]);
    };
    await expect(absent("members-only")).toBeAttached();
    await offered("echo").getByText("echo", { exact: true }).click();
    await panel.getByRole("button", { name: "Run" }).click();
    await expect(panel.getByRole("status")).toContainText("invalid_input");
    await check();
    await panel.getByRole("button", { name: "Calls" }).click();
    await call("echo").getByText("echo", { exact: true }).click();
    await check();

    const { y, height } = await panel.boundingBox();
    for (const name of ["Open Next.js Dev Tools", "Connect an agent"]) {
      expect((await page.getByRole("button", { name }).boundingBox()).y).toBeGreaterThan(y + height);
    }
    await page.keyboard.press("Escape");
    await expect(page.getByRole("button", { name: "Inspect tools" })).toBeFocused();
  });
}
