import { randomBytes, randomUUID } from "node:crypto";
import { afterAll, afterEach, inject } from "vitest";
import { failOnUnexpectedErrors, watchConsole } from "./console";
import { isDeploymentVariable } from "./variables";

for (const name of Object.keys(process.env).filter(isDeploymentVariable)) delete process.env[name];

const database = new URL(inject("databaseServer"));
database.pathname = `/${process.env.VITEST_POOL_ID}_${randomUUID()}`;
process.env.DATABASE_URL = database.href;
process.env.WEBMCP_SECRET = randomBytes(32).toString("hex");

watchConsole();
afterEach(failOnUnexpectedErrors);
afterAll(failOnUnexpectedErrors);
