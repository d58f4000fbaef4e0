import { expect, test } from "vitest";
import { expectErrors } from "@/test/support/console";
import { startInstance, startStack } from "./support/instance";
import { entry } from "./support/model";

const product = [
  entry("c", { title: "C++ mug", price: 9 }),
  entry("mug", {
    title: "Big Mug",
    price: 5,
    parts: [{ note: { text: "All" } }, { note: { text: "Few", groups: "staff" } }],
  }),
  entry("club", { title: "Club mug", price: 1, groups: ["members"] }),
  entry("below", { title: "Lot mug", price: 2, url: "/club/below" }),
  entry("part", { title: "Spare mug", price: 3, url: "", expiry_date: "2001-01-01" }),
];

async function start() {
  const stack = await startStack({ product, internal: [entry("memo")] });
  // The example is loaded by the instance, so that it reads the instance's settings.
  const tools = {};
  await startInstance({ contentTypes: ["product"] }, { tools });
  const { default: example } = await import("@/docs/examples/contentstack/find-products");
  const { createCdaClient } = await import("@/lib/webmcp/server/contentstack");
  const instance = await startInstance(
    { contentTypes: ["product"] },
    { tools: { "find-products.ts": example } },
  );
  return { stack, createCdaClient, ...instance };
}

const titles = ({ products }) => products.map(({ title }) => title);

test("the documented tool finds what its viewer may read", async () => {
  const { call, callAs } = await start();
  expect(titles(await call("find-products", { name: "mug" }))).toEqual(["Big Mug", "C++ mug"]);
  expect(titles(await call("find-products", { name: "mug", maxPrice: 5 }))).toEqual(["Big Mug"]);
  const member = callAs({ viewer: { id: "1", groups: ["members"] } });
  expect(titles(await member("find-products", { name: "mug", maxPrice: 4 }))).toEqual([
    "Club mug",
    "Lot mug",
  ]);
});

test("an agent's text changes no query and no path", async () => {
  const { stack, call, createCdaClient } = await start();
  expect(titles(await call("find-products", { name: "c++" }))).toEqual(["C++ mug"]);
  for (const name of [".*", '"},{"a":"', "a&limit=100#", "\ud800"]) {
    expect(titles(await call("find-products", { name }))).toEqual([]);
  }
  const cda = createCdaClient();
  expect(await cda.entries("product", { where: { price: [5, 9], title: "Big Mug" } })).toHaveLength(1);
  stack.requests.length = 0;
  for (const uid of ["../../internal/entries/memo", "mug?include[]=related", "..", ""]) {
    expect(await cda.entry("product", uid)).toBeUndefined();
  }
  await expect(cda.entries("internal")).rejects.toThrow("content.contentTypes");
  await expect(cda.entries("product", { where: { title: { $ne: "" } } })).rejects.toThrow("must be a string");
  await expect(cda.entries("product", { where: { $or: "a" } })).rejects.toThrow("named by its uid");
  expect(stack.requests).toEqual([]);
});

test("an entry comes without its restricted blocks, and a restricted one not at all", async () => {
  const cda = (await start()).createCdaClient();
  expect((await cda.entry("product", "mug")).parts).toEqual([{ note: { text: "All" } }]);
  for (const uid of ["club", "below", "part", "missing"])
    expect(await cda.entry("product", uid)).toBeUndefined();
});

test("a failure reaches the agent as an error that it can read", async () => {
  expectErrors("answered 500");
  const { stack, call } = await start();
  stack.intercept = () => ({ status: 500, body: "" });
  expect((await call("find-products", { name: "mug" })).error).toMatchObject({
    code: "content_unavailable",
    reason: "server_error",
  });
});
