import { expect, test, vi } from "vitest";
import { checkDirectMode } from "@/lib/webmcp/content/sources/contentstack/direct/check";
import { resolveSettings } from "@/lib/webmcp/core/settings/resolve";
import { tool } from "@/test/support/gate";
import { startInstance, startStack } from "./support/instance";
import { entry, field, many, openFields, type } from "./support/model";

const content = { source: "contentstack", contentTypes: ["page"], mode: "direct" };
const check = (config = {}) => checkDirectMode(resolveSettings({ content, ...config }).sites);
const page = type("page", openFields);

test("the build names the unlisted types that the token also reads", async () => {
  await startStack({ page: [entry("a")] }, [page, type("memo", openFields)]);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await check();
  expect(log).toHaveBeenCalledWith(expect.stringContaining("unlisted types memo"));
  log.mockRestore();
});

test.each([
  ["a listed type", [type("page")], '"page" has the field "groups"'],
  [
    "an unlisted type",
    [page, type("memo", [field("publish_date", "isodate")])],
    '"memo" has the field "publish_date"',
  ],
  [
    "a block",
    [type("page", [field("parts", "blocks", { blocks: [{ uid: "a", schema: [field("hidden")] }] })])],
    '"hidden"',
  ],
])("the build refuses a restricting field in %s", async (_, types, message) => {
  await startStack({}, types);
  await expect(check()).rejects.toThrow(message);
});

test("the build refuses when another site's restrictions rest on the same token", async () => {
  await startStack({}, [page]);
  const sites = { club: { url: "/club", content: { mode: "proxy", fields: { groups: "roles" } } } };
  await expect(check({ sites })).rejects.toThrow('"club" sets content.fields.groups');
});

test("the build refuses more entries than a browser should list, and a stack that it cannot check", async () => {
  const stack = await startStack({ page: many(2001) }, [page]);
  await expect(check()).rejects.toThrow("2001 entries");
  stack.intercept = () => ({ status: 401, body: {} });
  await expect(check()).rejects.toThrow("Direct mode cannot be built");
});

test("a content tool with access rules direct mode out", async () => {
  await startStack({}, [page]);
  await startInstance(content, { tools: { "search.ts": tool("search", { access: "signed-in" }) } });
  const { getManifest } = await import("@/lib/webmcp/server/manifest");
  await expect(getManifest()).rejects.toThrow("direct mode cannot enforce");
});

test("in proxy mode the build asks nothing, and the manifest holds nothing of the stack", async () => {
  const stack = await startStack({ page: [entry("a")] });
  await check({ content: { ...content, mode: undefined } });
  await startInstance();
  const { getManifest } = await import("@/lib/webmcp/server/manifest");
  expect(JSON.stringify(await getManifest())).not.toMatch(/contentstack|stand-in/i);
  expect(stack.requests).toEqual([]);
});
