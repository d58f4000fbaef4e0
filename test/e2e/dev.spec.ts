import { lab } from "@/test/support/lab";
import { expect, testOn } from "./support/site-test";

// Only under `next dev` does StrictMode run each effect twice.
const test = testOn({ ...lab, name: "lab-dev", dev: true });

test("under StrictMode a component's tool is live once, and goes when it unmounts", async ({
  page,
  tools,
}) => {
  test.slow();
  const live = async () => (await tools.names()).filter((name) => name === "clicks");
  await page.goto("/lab/hooks");
  await expect.poll(live, { timeout: 60_000 }).toHaveLength(1);
  await page.getByRole("button", { name: "Click", exact: true }).click();
  await expect.poll(() => tools.call("clicks")).toEqual({ total: 1 });

  await page.getByRole("button", { name: "Remount" }).click();
  await expect.poll(() => tools.call("clicks").catch(String)).toEqual({ total: 0 });
  expect(await live()).toHaveLength(1);

  await page.getByRole("button", { name: "Unmount" }).click();
  await expect.poll(live).toEqual([]);
});
