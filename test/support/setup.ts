import { randomBytes, randomUUID } from "node:crypto";
import { afterAll, afterEach, inject } from "vitest";
import { connectionUrl } from "../../scripts/database/server";
import { failOnUnexpectedErrors, watchConsole } from "./console";
import { isDeploymentVariable } from "./variables";

for (const name of Object.keys(process.env).filter(isDeploymentVariable)) delete process.env[name];

const { desk, password } = inject("databases");
const port = Number(await (await fetch(`${desk}/${process.env.VITEST_POOL_ID}`)).text());
process.env.DATABASE_URL = connectionUrl(port, password, randomUUID());
process.env.WEBMCP_SECRET = randomBytes(32).toString("hex");

watchConsole();
afterEach(failOnUnexpectedErrors);
afterAll(failOnUnexpectedErrors);
