import { randomUUID } from "node:crypto";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/project";

const password = "a long password";

async function submit(page, button, fields) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByRole("button", { name: button }).click();
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("a visitor signs up, out and in again", async ({ page, context, site }) => {
      const Email = `${randomUUID()}@example.com`;
      await page.goto("/sign-up");
      await submit(page, "Create account", { Name: "<b>Member</b>", Email, Password: "short" });
      await expect(page.getByLabel("Password")).toHaveAccessibleDescription("Use at least 10 characters.");
      await submit(page, "Create account", { Password: password });
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hello, <b>Member</b>");
      await expect(page.getByRole("link", { name: "Console" })).toHaveCount(0);
      const session = (await context.cookies()).find(({ name }) => name === "auth_session");
      expect(session).toMatchObject({ httpOnly: true, sameSite: "Lax" });

      await page.getByRole("button", { name: "Sign out" }).click();
      await expect(page).toHaveURL("/");
      await context.addCookies([session]);
      await page.goto("/account");
      await expect(page).toHaveURL("/sign-in");

      await page.goto("/sign-in?next=//example.invalid");
      await submit(page, "Sign in", { Email, Password: "not the password" });
      await expect(page.getByRole("main").getByRole("alert")).toContainText("password is wrong");
      await submit(page, "Sign in", { Password: password });
      await expect(page).toHaveURL("/account");
      // Next.js follows each redirect with a request to itself, which is no sign of a proxy.
      expect(site.output()).not.toContain("trustedProxies");
    });
  });
}

test("the sign-in page forgets the hint of a session that has ended, and no other", async ({
  page,
  site,
}) => {
  const header = page.getByRole("banner");
  await page.goto("/sign-up");
  await submit(page, "Create account", {
    Name: "A",
    Email: `${randomUUID()}@example.com`,
    Password: password,
  });
  await expect(page).toHaveURL("/account");
  await page.goto("/sign-in");
  await expect(header.getByRole("link", { name: "Account" })).toBeVisible();
  await site.query("DELETE FROM auth_session");
  await header.getByRole("link", { name: "Account" }).click();
  await expect(header.getByRole("link", { name: "Sign in" })).toBeVisible();
});

test("create-admin makes an account that opens the console", async ({ page, site }) => {
  const [, Password] = /only now: (\S+)/.exec(site.run("create-admin", "Owner@example.com"));
  await page.goto("/sign-in");
  await submit(page, "Sign in", { Email: "owner@example.com", Password });
  await page.getByRole("link", { name: "Console" }).click();
  await expect(page).toHaveURL("/_webmcp/console");
  await expect(page.getByRole("main")).toContainText("page-content");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the account pages pass axe, ${colorScheme}`, async ({ page }) => {
    const audit = async () => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.emulateMedia({ colorScheme });
    await page.goto("/sign-in");
    await audit();
    await page.goto("/sign-up");
    await submit(page, "Create account", {
      Name: "A",
      Email: `${randomUUID()}@example.com`,
      Password: "short",
    });
    await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
    await audit();
    await submit(page, "Create account", { Password: password });
    await expect(page).toHaveTitle(/^Account/);
    await audit();
  });
}
