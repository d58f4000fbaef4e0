import { defineConfig } from "@playwright/test";

// Each spec builds and starts the site that it needs: see test/e2e/support.
export default defineConfig({
  testDir: "test/e2e",
  testMatch: "**/*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  // All tests come from one address, and so share one rate limit.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
});
