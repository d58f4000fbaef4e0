import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { setupJson, setupLine } from "@/lib/webmcp/browser/bridge/setup";
import { RELAY_PORT } from "@/lib/webmcp/core/relay";

test("the set-up line pins the version that the tests run, the origin and the port", () => {
  const name = "@mcp-b/webmcp-local-relay";
  const version = JSON.parse(readFileSync("package.json", "utf8")).devDependencies[name];
  expect(setupLine("https://example.com", 9400)).toBe(
    `npx -y ${name}@${version} --widget-origin https://example.com --port 9400`,
  );
});

test("an origin stays one word in a shell", () => {
  expect(setupLine("http://[::1]:3000", 9333)).toContain(" 'http://[::1]:3000' ");
  expect(setupLine("https://a';b.example", 9333)).toContain(" 'https://a'\\'';b.example' ");
});

test("the manual shows what the widget gives", () => {
  const manual = readFileSync("docs/bridge.md", "utf8");
  const blocks = [...manual.matchAll(/```json\n(.*?)```/gs)].map(([, json]) => JSON.parse(json));
  const given = JSON.parse(setupJson("https://example.com", RELAY_PORT));
  expect(blocks).toEqual([given, { servers: given.mcpServers }]);
  const lines = manual.match(/npx -y .*/g);
  expect(new Set(lines)).toEqual(new Set([setupLine("https://example.com", RELAY_PORT)]));
});
