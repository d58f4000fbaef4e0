import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/lab";

test.beforeEach(({ page }) => page.goto("/lab"));

/** Starts a call as an agent would, and returns what cancels it. */
async function startCancellable(page, tools, toolName) {
  await expect.poll(tools.names).toContain(toolName);
  const session = await page.context().newCDPSession(page);
  await session.send("WebMCP.enable");
  const { frameTree } = await session.send("Page.getFrameTree");
  const { invocationId } = await session.send("WebMCP.invokeTool", {
    frameId: frameTree.frame.id,
    toolName,
    input: {},
  });
  return () => session.send("WebMCP.cancelInvocation", { invocationId });
}

test("the summary shows as text in an accessible dialog, and the write runs once confirmed", async ({
  page,
  tools,
}) => {
  const calling = tools.call("add-confirmed");
  const dialog = page.getByRole("dialog", { name: "Please confirm" });
  await expect(dialog).toHaveAccessibleDescription("Add to <b>0</b>");
  await expect(dialog.getByRole("button", { name: "Decline" })).toBeFocused();
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await dialog.getByRole("button", { name: "Confirm" }).click();
  expect(await calling).toEqual({ count: 1 });
  await expect(dialog).toHaveCount(0);
});

test("what changed while the dialog was open is asked about again", async ({ page, tools }) => {
  const calling = tools.call("add-confirmed");
  await expect(page.getByRole("dialog")).toContainText("<b>0</b>");
  await tools.call("add");
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByRole("dialog")).toContainText("<b>1</b>");
  await page.getByRole("button", { name: "Confirm" }).click();
  expect(await calling).toEqual({ count: 2 });
});

for (const [how, act] of [
  ["declining", ({ page }) => page.getByRole("button", { name: "Decline" }).click()],
  ["Escape", ({ page }) => page.keyboard.press("Escape")],
  ["leaving the page", ({ tools }) => tools.call("navigate-to", { path: "/lab/product" })],
]) {
  test(`${how} ends the call as declined`, async ({ page, tools }) => {
    const calling = tools.call("add-confirmed");
    await expect(page.getByRole("dialog")).toBeVisible();
    await act({ page, tools });
    expect((await calling).error.code).toBe("declined");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await tools.call("count")).toEqual({ count: 0 });
  });
}

test("two requests at once are asked one after the other", async ({ page, tools }) => {
  const calls = [tools.call("add-confirmed"), tools.call("add-confirmed")];
  await page.getByRole("button", { name: "Decline" }).click();
  await page.getByRole("button", { name: "Confirm" }).click();
  const results = await Promise.all(calls);
  expect(results.map((result) => result.error?.code ?? result.count).sort()).toEqual([1, "declined"]);
});

test("the agent's cancel closes the dialog", async ({ page, tools }) => {
  const cancel = await startCancellable(page, tools, "add-confirmed");
  await expect(page.getByRole("dialog")).toBeVisible();
  await cancel();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await tools.call("count")).toEqual({ count: 0 });
});

test("the agent cancels a slow write: its signal fires, nothing is retried, and the log shows it", async ({
  page,
  tools,
  site,
}) => {
  const sent = [];
  page.on("request", (request) => request.url().endsWith("/add-slowly") && sent.push(request));
  const cancel = await startCancellable(page, tools, "add-slowly");
  await expect.poll(() => site.query("SELECT 1 FROM webmcp_write WHERE status IS NULL")).toHaveLength(1);
  await cancel();
  await expect
    .poll(() => site.query("SELECT success, code FROM webmcp_tool_log WHERE tool = 'add-slowly'"))
    .toEqual([{ success: false, code: "cancelled" }]);
  await tools.call("count");
  expect(sent).toHaveLength(1);
});

/** Lets the next requests of a tool reach the server, and loses their answers. */
async function dropAnswers(page, tool, times) {
  const keys = [];
  await page.route(`**/agents/${tool}`, async (route) => {
    const headers = await route.request().allHeaders();
    if (keys.push(headers["idempotency-key"]) > times) return route.continue();
    await route.fetch({ headers });
    await route.abort("connectionreset");
  });
  return keys;
}

test("a lost answer is asked for again with the same key", async ({ page, tools }) => {
  const keys = await dropAnswers(page, "add", 2);
  expect(await tools.call("add")).toEqual({ count: 1 });
  expect(keys).toEqual([keys[0], keys[0], keys[0]]);
});

test("when every answer is lost, the agent is told to check", async ({ page, tools }) => {
  await dropAnswers(page, "add", Infinity);
  expect((await tools.call("add")).error.code).toBe("outcome_unknown");
  expect(await tools.call("count")).toEqual({ count: 1 });
});
