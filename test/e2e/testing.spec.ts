import { expect, test } from "./support/lab";

test.beforeEach(({ page }) => page.goto("/lab"));

test("the fixture lists and calls a page's tools", async ({ tools }) => {
  expect(await tools.call("echo", { text: "hi" })).toMatchObject({ text: "hi", page: "/lab" });
  expect(await tools.call("echo", {})).toMatchObject({ isError: true, error: { code: "invalid_input" } });
  expect(await tools.names()).not.toContain("members-only");
  const echo = (await tools.list()).find(({ name }) => name === "echo");
  expect(echo).toMatchObject({ inputSchema: { required: ["text"] }, annotations: { readOnly: true } });
});

test("it answers a confirmation either way, and a refused call answers no later one", async ({ tools }) => {
  const refused = await tools.call("add-confirmed", { stray: 1 }, { confirm: true });
  expect(refused).toMatchObject({ error: { code: "invalid_input" } });
  expect(await tools.call("add-confirmed", {}, { confirm: false })).toMatchObject({
    error: { code: "declined" },
  });
  expect(await tools.call("add-confirmed", {}, { confirm: true })).toEqual({ count: 1 });
});
