import { scriptBytes } from "../support/page-weight";
import { expect, test } from "./support/lab";

for (const path of ["/plain", "/klaro", "/cookiebot", "/cookieconsent"]) {
  test(`on ${path} the provider, its consent adapter and the trigger add at most 4 kB`, async ({
    browser,
    baseURL,
  }) => {
    const added =
      (await scriptBytes(browser, baseURL + path)) - (await scriptBytes(browser, `${baseURL}/bare`));
    console.log(`${path}: ${added} bytes`);
    expect(added).toBeGreaterThan(1000);
    expect(added).toBeLessThanOrEqual(4000);
  });
}
