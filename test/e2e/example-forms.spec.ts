import { expect, test } from "./support/project";

const messages = (site) => site.query("SELECT email, order_number, message FROM example_message");
const subscribers = (site) => site.query("SELECT email, offers FROM example_subscriber");

test.beforeEach(({ site }) => site.query("TRUNCATE example_message, example_subscriber"));

test("an agent sends the contact form once the visitor agrees", async ({ page, tools, site }) => {
  await page.goto("/");
  const input = { name: "A", email: "a@example.com", message: "Is the decaf back?" };
  expect((await tools.call("form-contact", input, { confirm: false })).error.code).toBe("declined");
  expect(await tools.call("form-contact", input, { confirm: true })).toEqual({
    reference: expect.any(Number),
  });
  expect(await messages(site)).toEqual([{ email: input.email, order_number: null, message: input.message }]);
  const { inputSchema } = (await tools.list()).find(({ name }) => name === "form-contact");
  expect(Object.keys(inputSchema.properties)).toEqual(["name", "email", "orderNumber", "message"]);
});

test("the newsletter's tool follows the consent banner", async ({ page, tools, site }) => {
  await page.goto("/");
  await expect.poll(tools.names).toContain("form-contact");
  expect(await tools.names()).not.toContain("form-newsletter");
  await page.getByRole("button", { name: "Allow" }).click();
  await expect.poll(tools.names).toContain("form-newsletter");
  await page.reload();
  await tools.call("form-newsletter", { email: "a@example.com" }, { confirm: true });
  expect(await subscribers(site)).toEqual([{ email: "a@example.com", offers: false }]);
  await page.getByRole("button", { name: "Privacy choices" }).click();
  await page.getByRole("button", { name: "No, thanks" }).click();
  await expect.poll(tools.names).not.toContain("form-newsletter");
});

test("an agent opens the support panel, which answers from the site's pages", async ({ page, tools }) => {
  await page.goto("/");
  await tools.call("open_support_chat", { question: "damaged parcel" });
  const panel = page.getByRole("dialog", { name: "Support" });
  await panel.getByRole("button", { name: "Ask" }).click();
  await expect(panel.getByRole("link", { name: "Shipping and returns" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(panel).toHaveCount(0);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("a person corrects a field, and loses nothing typed", async ({ page, site }) => {
      await page.goto("/contact");
      await page.getByLabel("Name").fill("A");
      await page.getByLabel("Email").fill("A@Example.com");
      await page.getByLabel("Order number").fill("twelve");
      await page.getByLabel("Message").fill("Two\nlines");
      await page.getByRole("button", { name: "Send message" }).click();
      await expect(page.getByLabel("Order number")).toHaveAccessibleDescription(/number alone/);
      await page.getByLabel("Order number").fill("12");
      await page.getByRole("button", { name: "Send message" }).click();
      await expect(page.getByRole("main").getByRole("status")).toContainText("Thank you");
      expect(await messages(site)).toEqual([
        { email: "a@example.com", order_number: 12, message: "Two\nlines" },
      ]);
    });

    test("a person subscribes, and a robot that fills the honeypot does not", async ({ page, site }) => {
      await page.goto("/newsletter");
      await page.getByLabel("Email").fill("a@example.com");
      await page.getByLabel("special offers").check();
      await page.locator("[name=website]").evaluate((input) => Object.assign(input, { value: "spam" }));
      await page.getByRole("button", { name: "Subscribe" }).click();
      await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
      expect(await subscribers(site)).toEqual([]);
      await page.getByRole("button", { name: "Subscribe" }).click();
      await expect(page.getByRole("main").getByRole("status")).toContainText("on the list");
      expect(await subscribers(site)).toEqual([{ email: "a@example.com", offers: true }]);
    });
  });
}
