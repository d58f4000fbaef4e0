import { setConsent } from "./support/consent";
import { expect, test } from "./support/lab";

async function expectGranted(page, tools) {
  const sending = page.waitForRequest("**/agents/tracked");
  expect(await tools.call("tracked")).toEqual({ ok: true });
  expect((await sending).headers()["x-webmcp-consent"]).toBe("functional");
}

async function expectDenied(tools) {
  await expect.poll(tools.names).toContain("echo");
  await expect.poll(tools.names).not.toContain("tracked");
}

test("native: granting registers, withdrawing unregisters, and only true is a yes", async ({
  page,
  tools,
}) => {
  await page.goto("/plain");
  await expectDenied(tools);
  await setConsent(page, { functional: true });
  await expectGranted(page, tools);
  await setConsent(page, { functional: "false" });
  await expectDenied(tools);
});

test("the header is sent only after the page's own check, even if no event told of a withdrawal", async ({
  page,
  tools,
}) => {
  await page.addInitScript(() => Object.assign(window, { __webmcp_consent: { functional: true } }));
  await page.goto("/plain");
  await expectGranted(page, tools);
  await page.evaluate(() => Object.assign(window.__webmcp_consent, { functional: false }));
  expect((await tools.call("tracked")).error.code).toBe("consent_required");
});

test("Klaro, loaded well after the provider", async ({ page, tools }) => {
  await page.goto("/klaro");
  await expectDenied(tools);
  await page.waitForTimeout(500);
  await page.evaluate(() => {
    window.klaroConfig = {
      acceptAll: true,
      services: [{ name: "assistant", default: true, purposes: ["functional"] }],
    };
  });
  await page.addScriptTag({ path: "node_modules/klaro/dist/klaro.js" });
  await expect(page.locator(".cm-btn-success")).toBeVisible();
  // A default that the visitor has not confirmed is no consent. That shows only once the adapter has looked.
  await page.waitForFunction(() =>
    [...window.klaro.getManager().watchers].some((watcher) => String(Object.keys(watcher)) === "update"),
  );
  await tools.call("count");
  expect(await tools.names()).not.toContain("tracked");
  await page.locator(".cm-btn-success").click();
  await expectGranted(page, tools);
  await page.evaluate(() => {
    const manager = window.klaro.getManager();
    manager.updateConsent("assistant", false);
    manager.saveAndApplyConsents();
  });
  await expectDenied(tools);
});

// Cookiebot's script comes only from its own servers, so this follows its documentation.
test("Cookiebot, ready before the provider", async ({ page, tools }) => {
  await page.addInitScript(() => Object.assign(window, { Cookiebot: { consent: { preferences: true } } }));
  await page.goto("/cookiebot");
  await expectGranted(page, tools);
  await page.evaluate(() => {
    window.Cookiebot.consent.preferences = false;
    dispatchEvent(new Event("CookiebotOnDecline"));
  });
  await expectDenied(tools);
});

test("vanilla-cookieconsent", async ({ page, tools }) => {
  await page.goto("/cookieconsent");
  await page.addScriptTag({ path: "node_modules/vanilla-cookieconsent/dist/cookieconsent.umd.js" });
  await page.evaluate(() =>
    window.CookieConsent.run({
      hideFromBots: false,
      categories: { functional: {} },
      language: {
        default: "en",
        translations: { en: { consentModal: { acceptAllBtn: "Accept" }, preferencesModal: {} } },
      },
    }),
  );
  await expectDenied(tools);
  await page.getByRole("button", { name: "Accept" }).click();
  await expectGranted(page, tools);
  await page.evaluate(() => window.CookieConsent.acceptCategory([]));
  await expectDenied(tools);
});
