import { beforeAll, expect, inject, test } from "vitest";
import { expectErrors } from "@/test/support/console";
import { readOnlyContract } from "@/test/support/source-contract";
import config from "@/webmcp.config";
import { startInstance } from "./support/instance";

let instance: Awaited<ReturnType<typeof startInstance>>;

beforeAll(async () => {
  const content = [config, ...Object.values(config.sites ?? {})]
    .map((site) => site.content)
    .find((each) => each?.source === "contentstack");
  if (!content) throw new Error('Set content: { source: "contentstack", … } in webmcp.config.ts first.');
  Object.assign(process.env, inject("stack"));
  instance = await startInstance(content, { config: { locale: config.locale } });
});

test("the stack can be listed, and no entry has to be left out", async () => {
  const log = expectErrors("[webmcp]");
  const answer = await instance.call("list-content-types");
  expect(log).toEqual([]);
  expect(answer).toHaveProperty("types");
});

readOnlyContract(async () => instance);

test("one entry is read by its uid and by a query, and a missing one is told from a failure", async () => {
  const { createCdaClient } = await import("@/lib/webmcp/server/contentstack");
  const cda = createCdaClient();
  const [{ pageId }] = (await instance.call("navigation")).pages;
  const { type } = await instance.call("page-content", { pageId });
  const { uid, title } = await cda.entry(type, pageId);
  expect(await cda.entries(type, { where: { uid }, contains: { title } })).toMatchObject([{ uid: pageId }]);
  expect(await cda.entry(type, "blt0000000000000000")).toBeUndefined();
});
