import { text } from "node:stream/consumers";
import AxeBuilder from "@axe-core/playwright";
import { expect, test, toolsOf } from "./support/lab";

const CONSOLE = "/_webmcp/console";

const SEED = `
  INSERT INTO webmcp_tool_log (created_at, tool, site, channel, success, code, duration_ms, client_hash, user_agent)
  SELECT now() - n * interval '10 minutes', CASE WHEN n % 3 = 0 THEN 'add' ELSE 'echo' END, 'default',
    CASE WHEN n % 2 = 0 THEN 'page' ELSE 'mcp' END, n % 10 > 0, CASE WHEN n % 10 = 0 THEN 'invalid_input' END,
    n, 'client-' || n % 4, CASE WHEN n = 1 THEN '=1+<b>1</b>' ELSE 'Agent/' || n END
  FROM generate_series(1, 120) n`;

const signIn = (context, url, group) => context.addCookies([{ name: "viewer", value: group, url }]);
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;
const rowsOf = (page) => page.getByRole("region", { name: "Rows of the log" }).locator("tbody tr");
const chart = (page, name) => page.getByRole("region", { name, exact: true });
const switchOf = (page, name) => page.getByRole("switch", { name, exact: true });

test.beforeEach(async ({ context, site }) => {
  await site.query("TRUNCATE webmcp_tool_log");
  await signIn(context, site.url, "admin");
});

test.afterEach(async ({ request, site }) => {
  await site.query("DELETE FROM webmcp_switch");
  const grant = async () => (await request.post("/agents", { data: {} })).json();
  await expect.poll(grant).not.toHaveProperty("switches");
});

test("anyone but an admin is told why the console stays shut", async ({ page, context, site, request }) => {
  await signIn(context, site.url, "members");
  expect((await page.goto(`${CONSOLE}/log`)).status()).toBe(403);
  await expect(page.getByRole("heading")).toHaveText("The console is for admins");
  expect(await violations(page)).toEqual([]);
  expect((await request.get(`${CONSOLE}/api/log`)).status()).toBe(403);

  await signIn(context, site.url, "admin");
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tools");
});

test("nothing of it is cached, indexed or framed", async ({ page }) => {
  for (const path of ["", "/log", "/api/tools", "/api/export"]) {
    expect((await page.request.get(CONSOLE + path)).headers()).toMatchObject({
      "cache-control": expect.stringContaining("no-store"),
      "x-robots-tag": "noindex, nofollow",
      "x-frame-options": "DENY",
      "content-security-policy": "frame-ancestors 'none'",
    });
  }
});

test("a page of the site that is in a frame cannot route to it", async ({ page }) => {
  await page.goto("/plain");
  await page.setContent('<iframe name="inner" src="/lab"></iframe>');
  const frame = page.frame("inner");
  await expect(frame.getByLabel("WebMCP")).toContainText("echo");
  await frame.evaluate((path) => window.next.router.push(path), CONSOLE);
  await expect(frame.getByText("The console does not open in a frame.")).toBeVisible();
});

test("a tool shows its source, its schema and what decided on each site", async ({ page }) => {
  await page.goto(CONSOLE);
  await page.getByLabel("Find a tool").fill("ECHO");
  await expect(page.getByRole("article")).toHaveCount(1);
  await expect(page.getByRole("region", { name: "Provider lab" })).toContainText("lib/webmcp/tools/lab/");
  await page.getByText("Details").click();
  await expect(page.getByRole("row", { name: /^klaro/ })).toContainText(
    'pages["/lab/checkout"].tools["echo"].enabled',
  );
  await expect(page.locator("pre")).toContainText('"text"');
  await page.getByRole("link", { name: "Calls of echo" }).click();
  await expect(page.getByRole("combobox", { name: "Tool" })).toHaveValue("echo");
});

test("a switch thrown by keyboard takes the tool from an open page at its next call", async ({
  page,
  context,
}) => {
  const tab = await context.newPage();
  await tab.goto("/lab");
  const tools = toolsOf(tab);
  expect(await tools.call("echo", { text: "hi" })).toMatchObject({ text: "hi" });
  const afterCall = () => tools.call("count").then(tools.names);

  await page.goto(CONSOLE);
  await switchOf(page, "Tool echo").press("Space");
  await expect(page.getByRole("article", { name: "echo" })).toContainText("Switched off");
  await expect.poll(afterCall).not.toContain("echo");

  await expect(switchOf(page, "Tool echo")).toBeFocused();
  await page.keyboard.press("Space");
  await expect.poll(afterCall).toContain("echo");
});

test("a provider's switch holds its tools off, also after a reload", async ({ page }) => {
  await page.goto(CONSOLE);
  await switchOf(page, "Provider lab").click();
  await expect(switchOf(page, "Provider lab")).not.toBeChecked();
  await page.reload();
  await expect(switchOf(page, "Tool add")).not.toBeChecked();
  await expect(switchOf(page, "Tool add")).toBeDisabled();
  await expect(switchOf(page, "Tool search")).toBeChecked();
});

test("a switch that fails stays where it was, and says so", async ({ page, context }) => {
  await page.goto(CONSOLE);
  await expect(switchOf(page, "Tool echo")).toBeChecked();
  await context.setOffline(true);
  await switchOf(page, "Tool echo").click();
  await expect(page.getByText("Could not switch echo off.")).toBeVisible();
  await expect(switchOf(page, "Tool echo")).toBeChecked();
  expect(await violations(page)).toEqual([]);
  await context.setOffline(false);
  await switchOf(page, "Tool search").click();
  await expect(switchOf(page, "Tool search")).not.toBeChecked();
  await expect(page.getByText("Could not switch echo off.")).toBeVisible();
});

test("the log is charted, paged, filtered and exported", async ({ page, site }) => {
  await site.query(SEED);
  await page.goto(`${CONSOLE}/log`);
  await expect(chart(page, "Errors")).toContainText("12 10% of calls");
  await expect(rowsOf(page).first()).toContainText("=1+<b>1</b>");
  await page.getByRole("button", { name: "Older" }).click();
  await expect(rowsOf(page).first()).toContainText("Agent/51");

  await page.getByRole("region", { name: "By tool" }).getByRole("button", { name: "add" }).click();
  await expect(rowsOf(page)).toHaveCount(40);
  await page.getByRole("combobox", { name: "Outcome" }).selectOption("error");
  await expect(rowsOf(page)).toHaveCount(4);
  await page.goBack();
  await expect(rowsOf(page)).toHaveCount(40);
  await page.getByRole("button", { name: "Clear filters" }).click();

  await page.getByLabel("User agent").fill("<B>");
  await page.keyboard.press("Enter");
  await expect(rowsOf(page)).toHaveCount(1);
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export CSV" }).click();
  const lines = (await text(await (await downloading).createReadStream())).trim().split("\r\n");
  expect(lines).toEqual([expect.stringContaining("user_agent"), expect.stringContaining(`"'=1+<b>1</b>"`)]);
});

test("the log goes back to a time, and the arrow keys step through a chart", async ({ page, site }) => {
  await site.query(SEED);
  await site.query("UPDATE webmcp_tool_log SET created_at = '2026-05-01 10:15Z' WHERE duration_ms <= 3");
  await page.goto(`${CONSOLE}/log`);
  await page.getByLabel("Until (UTC)").fill("2026-05-01T11:30");
  await page.keyboard.press("Enter");
  await expect(chart(page, "Calls")).toContainText("May 1 11:00");
  const bars = page.getByRole("slider", { name: "Calls by period" });
  await bars.press("ArrowLeft");
  await expect(bars).toHaveAttribute("aria-valuetext", "May 1 10:00: page 1, mcp 2");
});

test("loading, failing and empty each have a state", async ({ page }) => {
  const held = [];
  await page.route("**/api/log?*", (route) => held.push(route), { times: 1 });
  await page.goto(`${CONSOLE}/log`);
  await expect(page.getByText("Loading the log…")).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  await expect(page.getByText("Could not load the log")).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("No calls in this range")).toBeVisible();
  expect(await violations(page)).toEqual([]);
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`both views pass axe and fit, ${colorScheme} at ${width} px`, async ({ page, site }) => {
    async function check() {
      expect(await violations(page)).toEqual([]);
      const overflow = (heading) => heading.offsetParent.scrollWidth - heading.offsetParent.clientWidth;
      expect(await page.locator("h1").evaluate(overflow)).toBe(0);
    }
    await site.query(SEED);
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto(CONSOLE);
    await switchOf(page, "Tool search").click();
    await page.getByRole("article", { name: "search", exact: true }).getByText("Details").click();
    await expect(page.getByRole("row", { name: /^default/ })).toContainText("by admin");
    await check();
    await page.getByRole("link", { name: "Log", exact: true }).click();
    await expect(rowsOf(page)).toHaveCount(50);
    await expect(chart(page, "Calls")).toBeVisible();
    await expect(page).toHaveTitle("Log · WebMCP console");
    await check();
  });
}
