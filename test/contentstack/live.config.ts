// `npm run test:contentstack`: the read-only contract, on your own stack. It sends only GET requests.
import nextEnv from "@next/env";
import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

export default defineConfig((options) => {
  const config = base(options);
  // Next.js skips .env.local under test, and the tests' set-up hides these variables from every other suite.
  Object.assign(process.env, { NODE_ENV: "development" });
  nextEnv.loadEnvConfig(process.cwd(), true);
  Object.assign(process.env, { NODE_ENV: "test" });
  const stack = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => name.startsWith("CONTENTSTACK_")),
  );
  return { ...config, test: { ...config.test, include: ["test/contentstack/live.ts"], provide: { stack } } };
});
