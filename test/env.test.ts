import { afterEach, expect, test, vi } from "vitest";
import { env } from "@/lib/env";

afterEach(() => vi.unstubAllEnvs());

test("a schema that the driver would ignore is refused", () => {
  vi.stubEnv("DATABASE_URL", "postgresql://host/name?schema=public&sslmode=require");
  expect(env.databaseUrl).toContain("schema=public");
  vi.stubEnv("DATABASE_URL", "postgresql://host/name?sslmode=require&schema=public2");
  expect(() => env.databaseUrl).toThrow("names a schema");
});

test.each([
  ["URL", "TOKEN"],
  ["TOKEN", "URL"],
])("Upstash's %s without its %s is refused", (given, missing) => {
  vi.stubEnv(`UPSTASH_REDIS_REST_${given}`, "given");
  expect(() => env.upstash).toThrow(`UPSTASH_REDIS_REST_${missing} is not set`);
});
