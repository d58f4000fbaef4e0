import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { toolError } from "@/lib/webmcp";
import { tool } from "@/test/support/gate";
import { listen, startRemote } from "@/test/support/remote";
import { installSuite } from "./install";

/** Each scenario for a server of tools, and its checks that need what this server does not offer. */
const SCENARIOS = {
  "server-initialize": [],
  ping: [],
  "tools-list": [],
  "tools-call-simple-text": [],
  "tools-call-error": [],
  "http-header-validation": [],
  "dns-rebinding-protection": [],
  // These need a tool that asks something of the client.
  "server-stateless": [
    "sep-2575-server-rejects-undeclared-capability",
    "sep-2575-missing-capability-http-400",
  ],
  // These need prompts and resources.
  caching: [
    "sep-2549-prompts-list-caching-hints",
    "sep-2549-resources-list-caching-hints",
    "sep-2549-resources-templates-list-caching-hints",
  ],
};

/** The names that the suite calls. */
const tools = [
  ...["test_simple_text", "test_streaming_elicitation", "test_logging_tool"].map((name) => tool(name)),
  tool("test_error_handling", { execute: () => toolError("It failed on purpose.") }),
];

const folder = mkdtempSync(join(tmpdir(), "webmcp-conformance-"));
let node: string;
let suite: string;

beforeAll(() => {
  [node, suite] = installSuite(folder);
}, 900_000);
afterAll(() => rmSync(folder, { recursive: true }));

test.each(Object.entries(SCENARIOS))("/mcp passes %s", async (scenario, inapplicable) => {
  const app = await startRemote({ tools: { "suite.ts": tools } });
  const origin = await listen((request) => app.fetch(request.url, request));
  const results = join(folder, scenario);
  const args = ["server", "--url", `${origin}/mcp`, "--scenario", scenario, "--output-dir", results];
  await new Promise((resolve) => execFile(node, [suite, ...args, "--timeout", "100000"], resolve));

  const checks = JSON.parse(readFileSync(join(results, readdirSync(results)[0], "checks.json"), "utf8"));
  const unmet = checks.filter(({ status }) => status === "FAILURE" || status === "WARNING");
  expect(
    unmet.map(({ id }) => id),
    JSON.stringify(unmet),
  ).toEqual(inapplicable);
  expect(checks.map(({ status }) => status)).toContain("SUCCESS");
});
