import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";

/** The gzipped bytes of every script that a first visit fetches until the network is idle. */
export async function scriptBytes(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") bodies.push(response.body());
  });
  await page.goto(url, { waitUntil: "load" });
  // Set by React as it hydrates. Only then can the provider ask for more.
  await page.waitForFunction(() => Object.keys(document.body).some((key) => key.startsWith("__reactFiber")));
  for (let seen = -1; seen !== bodies.length; await page.waitForTimeout(1000)) seen = bodies.length;
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await page.close();
  return sizes.reduce((sum, size) => sum + size, 0);
}
