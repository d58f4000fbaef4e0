import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

// `npm test` needs only Node. The suites that need more are chosen with --mode.
const BUILDING = ["hosting", "adoption"];
const SUITES = ["services", ...BUILDING];

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: [
      { find: /^@\//, replacement: path("./") },
      { find: "server-only", replacement: path("node_modules/server-only/empty.js") },
    ],
  },
  envDir: false as const,
  test: {
    ...(SUITES.includes(mode)
      ? { include: [`test/${mode}/**/*.test.ts`], fileParallelism: false }
      : {
          include: ["{test,lib}/**/*.test.{ts,tsx}"],
          exclude: [`test/{e2e,${SUITES.join(",")}}/**`, "**/node_modules/**"],
        }),
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/support/setup.ts",
    testTimeout: BUILDING.includes(mode) ? 900_000 : 120_000,
    hookTimeout: BUILDING.includes(mode) ? 900_000 : 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
}));
