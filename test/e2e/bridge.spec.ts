// MCP client → the real relay → Chromium without WebMCP → the gate.
import { chromiumOptions } from "@/test/support/chromium";
import { setConsent } from "./support/consent";
import { expect, test } from "./support/relay";

test.use({ launchOptions: chromiumOptions({ webmcp: false }) });
test.beforeEach(({ page }) => page.goto("/lab"));

const confirmation = (page) => page.getByRole("dialog", { name: "Please confirm" });

test("an agent calls server, browser and get- tools, as they change", async ({ page, widget }) => {
  await expect(page.getByLabel("WebMCP")).toContainText("unsupported");
  const agent = await widget.connect();
  expect((await agent.list()).find(({ name }) => name === "echo")).toMatchObject({
    inputSchema: { required: ["text"], additionalProperties: false },
    annotations: { readOnlyHint: true },
  });
  expect(await agent.call("echo", { text: "hi" })).toMatchObject({ text: "hi", page: "/lab" });
  expect((await agent.call("echo", { text: 1 })).error.code).toBe("invalid_input");
  expect((await agent.call("get_site_info")).name).toBe("Lab");

  await agent.call("navigate_to", { path: "/lab/product" });
  expect(await agent.names()).toEqual(expect.arrayContaining(["get_product", "clicks"]));
  expect(await agent.call("get_product")).toEqual({ price: 12 });
  expect(await agent.call("clicks", { plus: 2 })).toEqual({ total: 2 });
  expect(await agent.call("leave")).toEqual({ left: true });
  await expect.poll(agent.names).not.toContain("clicks");
  await agent.call("navigate_to", { path: "/lab/checkout" });
  expect(await agent.names()).not.toContain("echo");

  await widget.trigger.click();
  await expect(widget.panel.getByRole("listitem").last()).toContainText("echoDone");
  await expect(widget.panel.getByRole("listitem").nth(-2)).toContainText("echoFailed");
  await widget.button("Disconnect").click();
  await expect.poll(agent.names).toEqual([]);
});

test("a tool follows consent", async ({ page, widget }) => {
  const agent = await widget.connect();
  expect(await agent.names()).not.toContain("tracked");
  await setConsent(page, { functional: true });
  expect(await agent.call("tracked")).toEqual({ ok: true });
  await setConsent(page, { functional: false });
  await expect.poll(agent.names).not.toContain("tracked");
});

test("a write runs only when the visitor confirms", async ({ page, widget }) => {
  const agent = await widget.connect();
  const declined = agent.call("add_confirmed");
  await confirmation(page).getByRole("button", { name: "Decline" }).click();
  expect((await declined).error.code).toBe("declined");
  const confirmed = agent.call("add_confirmed");
  await confirmation(page).getByRole("button", { name: "Confirm" }).click();
  expect(await confirmed).toEqual({ count: 1 });
});

test("unanswered dialogs, open or queued, close before the relay gives up", async ({ page, widget }) => {
  await page.clock.install();
  const agent = await widget.connect();
  const asked = [];
  page.on("response", (response) => response.status() === 428 && asked.push(response));
  const calls = [agent.call("add_confirmed"), agent.call("add_confirmed")];
  await expect.poll(() => asked).toHaveLength(2);
  await expect(confirmation(page)).toBeVisible();
  await page.clock.runFor(20_000);
  for (const { error } of await Promise.all(calls)) {
    expect(error).toEqual({ code: "declined", message: expect.stringContaining("in time") });
  }
  await expect(confirmation(page)).toHaveCount(0);
  expect(await agent.call("count")).toEqual({ count: 0 });
});

test("after a yes that leaves too little time, the agent's retry does not write again", async ({
  page,
  widget,
}) => {
  await page.clock.install();
  const agent = await widget.connect();
  const first = agent.call("add_confirmed");
  await expect(confirmation(page)).toBeVisible();
  const held = new Promise((resolve) => page.route("**/add-confirmed", resolve, { times: 1 }));
  await confirmation(page).getByRole("button", { name: "Confirm" }).click();
  const request = await held;
  await page.clock.fastForward(23_000);
  expect((await first).error.code).toBe("outcome_unknown");

  const retry = agent.call("add_confirmed");
  await request.continue();
  expect(await retry).toEqual({ count: 1 });
  expect(await agent.call("count")).toEqual({ count: 1 });
});

test("the agent has the viewer's tools, until signing out disconnects", async ({ page, widget }) => {
  const agent = await widget.connect();
  expect(await agent.names()).not.toContain("members_only");
  await page.getByRole("button", { name: "Sign in" }).click();
  expect(await agent.call("members_only")).toEqual({ ok: true });

  const calling = agent.call("add_confirmed");
  await expect(confirmation(page)).toBeVisible();
  await page.getByText("Sign out").dispatchEvent("click");
  expect(await calling).toContain("disconnected");
  await expect(confirmation(page)).toHaveCount(0);
  expect(await agent.names()).toEqual([]);
  await widget.trigger.click();
  await expect(widget.status).toContainText("signed out");
});

test("a connection outlasts a reload and a page without the provider, and a disconnect does too", async ({
  page,
  widget,
}) => {
  const agent = await widget.connect();
  await page.goto("/lab/checkout");
  expect(await agent.call("at_checkout")).toEqual({ ok: true });
  await expect(widget.panel).toBeHidden();
  await page.getByRole("link", { name: "/bare" }).click();
  await expect.poll(agent.names).toEqual([]);
  await page.goBack();
  expect(await agent.call("at_checkout")).toEqual({ ok: true });

  await expect(widget.trigger).toHaveText("Agent connected");
  await widget.trigger.click();
  await widget.button("Disconnect").click();
  await page.reload({ waitUntil: "networkidle" });
  await expect(widget.trigger).toHaveText("Connect an agent");
  expect(await agent.names()).toEqual([]);
});

test("when the relay goes away, its dialog closes and the widget says so", async ({ page, widget }) => {
  const agent = await widget.connect();
  const calling = agent.call("add_confirmed").catch(() => undefined);
  await expect(confirmation(page)).toBeVisible();
  await agent.quit();
  await calling;
  await expect(confirmation(page)).toHaveCount(0);
  await expect(widget.trigger).toHaveText("Agent not connected");
  await widget.trigger.click();
  await expect(widget.status).toContainText("went away");

  const next = await widget.startAgent();
  await widget.button("Connect").click();
  expect(await next.call("count")).toEqual({ count: 0 });
});
