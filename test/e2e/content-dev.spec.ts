import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, testOn } from "./support/site-test";

const test = testOn({
  name: "content-dev",
  kitOnly: true,
  dev: true,
  files: {
    "app/layout.tsx": readFileSync("test/e2e/fixture/app/layout.tsx", "utf8"),
    "app/page.tsx": "export default () => <h1>By hand</h1>;",
  },
});

test("an app with its own home page and no content gains pages without a restart", async ({ page, site }) => {
  test.slow();
  await page.goto("/");
  await expect(page.locator("h1")).toHaveText("By hand");
  expect((await page.goto("/tea")).status()).toBe(404);

  mkdirSync(join(site.folder, "content"));
  writeFileSync(join(site.folder, "content/index.md"), "# From a file");
  for (const title of ["Green", "Black"]) {
    writeFileSync(join(site.folder, "content/tea.md"), `# ${title}`);
    await page.goto("/tea");
    await expect(page.locator("h1")).toHaveText(title);
  }
  await page.goto("/");
  await expect(page.locator("h1")).toHaveText("By hand");
});
