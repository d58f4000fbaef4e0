import { setConsent } from "./support/consent";
import { expect, test } from "./support/lab";

/** Notes each native registration in `window.registered`. */
const countRegistrations = (page) =>
  page.addInitScript(() => {
    const { modelContext } = document;
    const register = modelContext.registerTool.bind(modelContext);
    window.registered = [];
    modelContext.registerTool = (tool, options) => {
      window.registered.push(tool.name);
      return register(tool, options);
    };
  });

const registrationsOf = (page, name) =>
  page.evaluate((tool) => window.registered.filter((one) => one === tool).length, name);

test("a hook's tool sees the latest state, and registers again only when its schema changes", async ({
  page,
  tools,
}) => {
  await countRegistrations(page);
  await page.goto("/lab/hooks");
  expect(await tools.call("clicks")).toEqual({ total: 0 });
  for (let click = 0; click < 5; click += 1) await page.getByRole("button", { name: "Click" }).click();
  expect(await tools.call("clicks", { plus: 2 })).toEqual({ total: 7 });
  expect((await tools.call("clicks", { plus: 9 })).error.issues).toEqual([{ path: "plus", rule: "maximum" }]);
  expect(await registrationsOf(page, "clicks")).toBe(1);

  await page.getByRole("button", { name: "Widen" }).click();
  await expect.poll(() => registrationsOf(page, "clicks")).toBe(2);
  expect(await tools.call("clicks", { plus: 9 })).toEqual({ total: 14 });
});

test("when the first registration rejects late, after a remount, the second stays live", async ({
  page,
  tools,
}) => {
  await page.addInitScript(() => {
    const { modelContext } = document;
    const register = modelContext.registerTool.bind(modelContext);
    modelContext.registerTool = (tool, options) =>
      tool.name === "clicks" && !window.rejectFirst
        ? new Promise((_, reject) => Object.assign(window, { rejectFirst: reject }))
        : register(tool, options);
  });
  await page.goto("/lab/hooks");
  await page.waitForFunction(() => Boolean(window.rejectFirst));
  await page.getByRole("button", { name: "Remount" }).click();
  await expect.poll(tools.names).toContain("clicks");
  await page.evaluate(() => window.rejectFirst(new DOMException("Late", "AbortError")));
  expect(await tools.call("clicks")).toEqual({ total: 0 });
});

test("a tool that navigates away, and so unmounts, still answers", async ({ page, tools }) => {
  await page.goto("/lab/product");
  expect(await tools.call("get-product")).toEqual({ price: 12 });
  expect(await tools.call("leave")).toEqual({ left: true });
  await expect.poll(tools.names).not.toContain("leave");
  expect(await tools.names()).not.toContain("get-product");
});

test("registerCustomTools validates, obeys toggles, page rules and consent, and ends on abort", async ({
  page,
  tools,
}) => {
  await page.goto("/lab");
  await page.waitForFunction(() => window.webmcp);
  await page.evaluate(() => {
    window.controller = new AbortController();
    const inputSchema = { type: "object", properties: { n: { type: "integer" } }, required: ["n"] };
    const execute = ({ n }) => (n === 0 ? Promise.reject(new Error("Not zero.")) : n * 2);
    const named = (name) => ({ name, description: "Doubles.", inputSchema, execute });
    return window.webmcp.registerCustomTools(
      ["plain", "never-on", "needs-consent"].map(named),
      window.controller,
    );
  });
  const own = async () => (await tools.names()).filter((name) => /plain|never|needs/.test(name));
  expect(await own()).toEqual(["plain"]);
  expect(await tools.call("plain", { n: 2 })).toBe(4);
  expect((await tools.call("plain", { n: 2, more: 1 })).error.code).toBe("invalid_input");
  expect((await tools.call("plain", { n: 0 })).error.message).toBe("Not zero.");

  await setConsent(page, { marketing: true });
  await tools.call("navigate-to", { path: "/lab/checkout" });
  expect(await own()).toEqual(["needs-consent"]);
  await page.evaluate(() => window.controller.abort());
  await expect.poll(own).toEqual([]);
});

test("registerCustomTools rejects a bad or taken name, and registers none of its tools", async ({
  page,
  tools,
}) => {
  await page.goto("/lab");
  await page.waitForFunction(() => window.webmcp);
  const errorFor = (name) =>
    page.evaluate((second) => {
      const list = ["fine", second].map((one) => ({ name: one, description: "A tool.", execute() {} }));
      return window.webmcp.registerCustomTools(list).catch((error) => error.message);
    }, name);
  expect(await errorFor("echo")).toBe('The tool name "echo" is already used.');
  expect(await errorFor("has space")).toContain("its name must be");
  expect(await tools.names()).not.toContain("fine");
});

test("the site's own UI calls tools, and follows an agent's write", async ({ page, tools }) => {
  await page.goto("/lab/query");
  await expect(page.getByRole("heading")).toHaveText("Count: 0");
  await expect(page.getByText("Tracked: consent_required")).toBeVisible();
  await tools.call("add");
  await expect(page.getByRole("heading")).toHaveText("Count: 1");
  await page.getByRole("button", { name: "Add" }).click();
  await expect(page.getByRole("heading")).toHaveText("Count: 2");
});
