import { randomUUID } from "node:crypto";
import { expect, test, toolsOf } from "./support/project";

test("members' pages and tools follow sign-in and sign-out, in every tab", async ({
  page,
  context,
  tools,
}) => {
  const other = await context.newPage();
  const otherTools = toolsOf(other);
  const found = async () =>
    (await otherTools.call("search", { query: "kittiwake" })).results.map(({ path }) => path);
  expect((await other.goto("/members")).status()).toBe(404);
  await other.goto("/about");
  expect(await found()).toEqual([]);
  expect(await otherTools.names()).not.toContain("member-cupping");

  await page.goto("/sign-up?next=/members");
  let loads = 0;
  for (const tab of [page, other]) tab.on("load", () => loads++);
  await page.getByLabel("Name").fill("Member");
  await page.getByLabel("Email").fill(`${randomUUID()}@example.com`);
  await page.getByLabel("Password").fill("a long password");
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByRole("main")).toContainText("kittiwake");
  for (const tab of [tools, otherTools])
    expect((await tab.call("member-cupping")).doorWord).toBe("kittiwake");
  expect(await found()).toEqual(["/members"]);

  const cold = await context.newPage();
  expect((await cold.goto("/guides")).headers()["x-nextjs-cache"]).toBe("HIT");
  await expect.poll(toolsOf(cold).names).toContain("member-cupping");

  await page.getByRole("link", { name: "Account" }).click();
  await expect(page.getByRole("link", { name: "The small lots" })).toBeVisible();
  await page.getByRole("button", { name: "Sign out" }).click();
  for (const tab of [tools, otherTools]) await expect.poll(tab.names).not.toContain("member-cupping");
  expect(await found()).toEqual([]);
  expect(loads).toBe(0);
  expect((await page.goto("/members/small-lots")).status()).toBe(404);
});
