import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/project";

const STATIC = [
  "/",
  "/origins",
  "/journal/resting-coffee",
  "/shop",
  "/shop/nyeri-aa",
  "/contact",
  "/newsletter",
];

test("public pages are static, call no API and set no cookie", async ({ page, context }) => {
  const calls = [];
  page.on("request", (request) => /\/api\b/.test(request.url()) && calls.push(request.url()));
  for (const path of STATIC) {
    const response = await page.goto(path, { waitUntil: "networkidle" });
    expect(response.headers()["x-nextjs-cache"], path).toBe("HIT");
  }
  expect(calls).toEqual([]);
  expect(await context.cookies()).toEqual([]);
});

test("only the shop loads React Query", async ({ page }) => {
  let scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  async function loadsIt(path) {
    scripts = [];
    await page.goto(path, { waitUntil: "networkidle" });
    return (await Promise.all(scripts)).some((text) => text.includes("getMutationCache"));
  }
  expect([await loadsIt("/"), await loadsIt("/contact"), await loadsIt("/cart")]).toEqual([
    false,
    false,
    true,
  ]);
});

test("every link leads to a page, and none to the draft", async ({ request }) => {
  const paths = new Set(["/"]);
  for (const path of paths) {
    const response = await request.get(path);
    expect(response.status(), path).toBe(200);
    for (const [, href] of (await response.text()).matchAll(/<a [^>]*href="(\/[^"#?]*)/g)) paths.add(href);
  }
  expect(paths).toContain("/guides/water");
  expect((await request.get("/journal/winter-blend")).status()).toBe(404);
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`every kind of page fits and passes axe: ${colorScheme}, ${width} px`, async ({ page, tools }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    async function audit() {
      expect((await new AxeBuilder({ page }).analyze()).violations, page.url()).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(width);
    }
    for (const path of [...STATIC, "/missing", "/cart"]) {
      await page.goto(path);
      await expect(page.getByRole("region", { name: "Privacy choices" })).toBeVisible();
      await audit();
    }
    await tools.call("add-to-cart", { productId: "guji-natural" });
    await expect(page.getByRole("button", { name: "Place order" })).toBeVisible();
    await audit();
    await tools.call("open_support_chat");
    await expect(page.getByLabel("Your question")).toBeFocused();
    await audit();
  });
}

test("on a phone, the bridge's button lies below all else", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("/shop/huila-washed");
  const trigger = await page.locator("[data-webmcp-trigger]").boundingBox();
  const last = await page.getByRole("contentinfo").locator("a, button").last().boundingBox();
  expect(trigger.y).toBeGreaterThan(last.y + last.height);
});
