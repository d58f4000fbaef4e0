import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ENGLISH, languages, PRICING, pathsIn } from "./support/languages";
import { expect, testOn } from "./support/site-test";

const test = testOn({ ...languages, name: "languages-dev", dev: true });
const patiently = { timeout: 240_000, intervals: [2000] };

test("in dev the tools answer for hand-written pages, and follow edits", async ({ page, tools, site }) => {
  test.setTimeout(600_000);
  await page.goto("/en");
  const paths = async () => pathsIn({ pages: [], ...(await tools.call("navigation")) });
  const text = async (slug) => (await tools.call("page-content", { slug })).content;
  await expect.poll(paths, patiently).toEqual(ENGLISH);
  expect(await text("/en/pricing")).toBe(PRICING);

  const folder = join(site.folder, "app/[locale]/kilns");
  mkdirSync(folder);
  for (const fuel of ["Wood", "Gas"]) {
    writeFileSync(join(folder, "page.tsx"), `export default () => <p>${fuel}</p>;`);
    await expect.poll(() => text("/en/kilns"), patiently).toBe(fuel);
  }
  rmSync(folder, { recursive: true });
  await expect.poll(paths, patiently).toEqual(ENGLISH);
});
