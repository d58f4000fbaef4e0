import { expect, onTestFinished, test, vi } from "vitest";
import { getPool } from "@/lib/db/pool";
import { expectErrors } from "@/test/support/console";
import { latch, sql, times } from "@/test/support/gate";
import { age, settle, startInstance, startStack } from "./support/instance";
import { entry, many } from "./support/model";

const count = async ({ call }) => (await call("list-content-types")).types?.[0].count;
const down = { status: 503, body: "Down" };

const takeLease = () =>
  sql("UPDATE webmcp_contentstack_copy SET writer = 'another', lease_ends_at = now() + interval '1 hour'");

/** The text that a new instance gives, which must be waiting for the lease when that ends. */
async function textAfterLease(slug) {
  const instance = await startInstance();
  const queries = vi.spyOn(getPool(), "query");
  const answered = vi.fn((text) => text);
  const reading = instance.text(slug).then(answered);
  const looks = () => queries.mock.calls.filter(([text]) => String(text).includes("isLeased")).length;
  await expect.poll(looks).toBeGreaterThan(2);
  queries.mockRestore();
  expect(answered).not.toHaveBeenCalled();
  await sql("UPDATE webmcp_contentstack_copy SET lease_ends_at = now()");
  return reading;
}

test("cold calls share one listing across instances, and warm calls ask nobody", async () => {
  const stack = await startStack({ page: many(250) });
  const instances = [await startInstance(), await startInstance()];
  expect(await times(20, (at) => count(instances[at % 2]))).toEqual(Array(20).fill(250));
  await settle();
  const later = await startInstance();
  expect((await later.call("search", { query: "about e00249" })).results[0].pageId).toBe("e00249");

  const queries = vi.spyOn(getPool(), "query");
  // With the clock stopped, a slow machine makes no more checks than a quick one.
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  await times(50, () => count(later));
  clock.mockRestore();
  expect(queries.mock.calls.filter(([text]) => String(text).includes("contentstack")).length).toBeLessThan(2);
  queries.mockRestore();
  expect(stack.requests).toHaveLength(4);
});

test("a listing that fails halfway is not kept", async () => {
  expectErrors("answered 503");
  const stack = await startStack({ page: many(250) });
  stack.intercept = (url) => (Number(url.searchParams.get("skip")) > 100 ? down : undefined);
  const instance = await startInstance();
  expect(await instance.text("e00000")).toBe("content_unavailable");
  expect(await sql("SELECT version FROM webmcp_contentstack_copy")).toEqual([{ version: null }]);
  stack.intercept = undefined;
  await age(1);
  await expect.poll(() => count(instance)).toBe(250);
});

test("no entry is lost when others are unpublished between two pages of a listing", async () => {
  const stack = await startStack({ page: many(250) });
  stack.intercept = ({ pathname }) => {
    if (pathname.endsWith("entries")) for (const { uid } of many(10)) stack.unpublish(uid);
  };
  const instance = await startInstance();
  expect(await count(instance)).toBe(240);
  expect(await instance.text("e00100")).toBe("About e00100.");
});

test("a webhook takes an edit, a restriction and a removal to every instance, without a listing", async () => {
  const stack = await startStack({
    page: [entry("a"), entry("b"), entry("c"), entry("links", { body: "", related: ["b", "c"] })],
  });
  const [one, other] = [await startInstance(), await startInstance()];
  expect(await other.text("links")).toBe("[b](/b)\n\n[c](/c)");
  await settle();
  stack.requests.length = 0;
  stack.publish("page", entry("a", { body: "Edited." }));
  stack.publish("page", entry("b", { groups: ["members"] }));
  stack.unpublish("c");
  stack.publish("page", entry("d"));
  for (const uid of "abcd") expect(await one.notify(stack.webhook("page", uid))).toBe(200);
  for (const instance of [one, other]) {
    await expect
      .poll(() => Promise.all(["a", "b", "c", "d", "links"].map(instance.text)))
      .toEqual(["Edited.", "page_not_found", "page_not_found", "About d.", ""]);
  }
  expect(stack.requests.filter(({ url }) => url.pathname.endsWith("/entries"))).toEqual([]);
});

test("what a webhook takes away is gone before the site has been compiled again", async () => {
  const links = entry("links", { body: "", related: ["a", "b", "d"] });
  const stack = await startStack({
    page: [entry("a"), entry("b"), entry("c", { url: "/b/c" }), entry("d"), links],
  });
  const { notify, text } = await startInstance();
  await text("a");
  await settle();
  await sql("UPDATE webmcp_contentstack_copy SET writer = 'busy', lease_ends_at = now() + interval '1 hour'");
  stack.unpublish("a");
  stack.publish("page", entry("b", { groups: "members" }));
  stack.publish("page", entry("d", { body: "Edited." }));
  for (const uid of ["a", "b", "d", "of-another-environment"]) await notify(stack.webhook("page", uid));

  const other = await startInstance();
  const gone = Array(3).fill("page_not_found");
  expect(await Promise.all(["a", "b", "b/c", "d", "links"].map(other.text))).toEqual([
    ...gone,
    "About d.",
    "[d](/d)",
  ]);
  const member = other.callAs({ viewer: { id: "1", groups: ["members"] } });
  expect((await member("page-content", { slug: "b/c" })).content).toBe("About c.");
});

test("text that an unpublished entry lent to a page is not served again", async () => {
  const stack = await startStack({ page: [entry("a", { related: ["part"] }), entry("part", { url: "" })] });
  const { notify, text } = await startInstance();
  expect(await text("a")).toContain("About part.");
  await settle();
  await takeLease();
  stack.unpublish("part");
  await notify(stack.webhook("page", "part"));
  expect(await textAfterLease("a")).toBe("About a.");
});

test("unpublishing a restricted page does not open those below it, even after a deploy", async () => {
  const log = expectErrors("/club is gone");
  const stack = await startStack({
    page: [entry("club", { groups: "members" }), entry("lots", { url: "/club/lots" })],
  });
  await (await startInstance()).text("club");
  stack.unpublish("club");
  vi.stubEnv("WEBMCP_CONTENT_CODE", "next");
  const { text, callAs, notify } = await startInstance();
  expect(await text("club/lots")).toBe("page_not_found");
  const member = callAs({ viewer: { id: "1", groups: ["members"] } });
  expect((await member("page-content", { slug: "club/lots" })).content).toBe("About lots.");
  expect(log).toHaveLength(1);

  stack.publish("page", entry("club"));
  await notify(stack.webhook("page", "club"));
  await expect.poll(() => text("club/lots")).toBe("About lots.");
});

test("a webhook needs the secret, and its body is only a hint", async () => {
  const stack = await startStack({ page: [entry("a")], internal: [entry("memo")] });
  const { notify, text } = await startInstance();
  const hook = stack.webhook("page", "a", "unpublish");
  for (const headers of [{}, { "x-webhook-secret": "" }, { "x-webhook-secret": "stand-in-webhook-secreT" }]) {
    expect(await notify({ ...hook, headers })).toBe(401);
  }
  expect(await notify({ ...hook, body: "{" })).toBe(400);
  expect(await notify(stack.webhook("internal", "memo"))).toBe(200);
  expect(stack.requests).toEqual([]);

  expect(await notify(hook)).toBe(200);
  expect(await notify(stack.webhook("page", "../../internal/entries/memo"))).toBe(200);
  await settle();
  expect([await text("a"), await text("memo")]).toEqual(["About a.", "page_not_found"]);
  expect(stack.requests.filter(({ url }) => url.href.includes("internal"))).toEqual([]);
  vi.stubEnv("CONTENTSTACK_WEBHOOK_SECRET", "");
  expect(await notify({ ...hook, headers: { "x-webhook-secret": "" } })).toBe(401);
});

test("a listing that began before a webhook does not bring its entry back", async () => {
  const stack = await startStack({ page: [entry("a"), entry("b")] });
  const [one, other] = [await startInstance(), await startInstance()];
  const [arrived, released] = [latch(), latch()];
  stack.intercept = async ({ pathname }) => {
    if (!pathname.endsWith("entries")) return;
    arrived.open();
    await released.opened;
  };
  const reading = one.text("a");
  await arrived.opened;
  stack.unpublish("a");
  await other.notify(stack.webhook("page", "a", "unpublish"));
  released.open();
  expect(await reading).toBe("page_not_found");
  expect(await other.text("b")).toBe("About b.");
});

test("of two webhooks about one entry, the one that read it last wins", async () => {
  const stack = await startStack({ page: [entry("a")] });
  const { notify } = await startInstance();
  const [arrived, released] = [latch(), latch()];
  stack.intercept = async ({ pathname }, { status }) => {
    if (!pathname.endsWith("/a") || status !== 200) return;
    arrived.open();
    await released.opened;
  };
  const slow = notify(stack.webhook("page", "a"));
  await arrived.opened;
  stack.unpublish("a");
  await notify(stack.webhook("page", "a", "unpublish"));
  released.open();
  await slow;
  expect(await (await startInstance()).text("a")).toBe("page_not_found");
});

test("a webhook that is ahead of the delivery API still takes effect", async () => {
  const stack = await startStack({ page: [entry("a")] });
  const { notify, text } = await startInstance();
  await text("a");
  await notify(stack.webhook("page", "a", "unpublish"));
  stack.unpublish("a");
  await expect.poll(() => text("a")).toBe("page_not_found");
});

test("an entry that cannot be read after its webhook is withheld until it can", async () => {
  expectErrors(/answered 503|could not be read again/);
  const stack = await startStack({
    page: [entry("a", { groups: "members" }), entry("b"), entry("c", { url: "/a/c" })],
  });
  const { notify, text } = await startInstance();
  await text("b");
  stack.intercept = () => down;
  expect(await Promise.all(["a", "b"].map((uid) => notify(stack.webhook("page", uid))))).toEqual([503, 503]);
  await expect.poll(() => text("b")).toBe("page_not_found");
  expect(await text("a/c")).toBe("page_not_found");
  stack.intercept = undefined;
  expect(await notify(stack.webhook("page", "b"))).toBe(200);
  await expect.poll(() => text("b")).toBe("About b.");
});

test("a webhook about anything but an entry has the stack listed again", async () => {
  const stack = await startStack({ page: [entry("a")] });
  const { notify, text } = await startInstance();
  await text("a");
  stack.unpublish("a");
  await notify({
    ...stack.webhook(),
    body: JSON.stringify({ module: "release", event: "deploy", data: {} }),
  });
  await expect.poll(() => text("a")).toBe("page_not_found");
});

test("with no webhook, nothing older than five minutes is served", async () => {
  const stack = await startStack({ page: [entry("a")] });
  await (await startInstance()).text("a");
  await settle();
  stack.unpublish("a");
  await age(3);
  expect(await (await startInstance()).text("a")).toBe("About a.");
  await age(2);
  expect(await (await startInstance()).text("a")).toBe("page_not_found");
});

test("while Contentstack is down the last listing is served for outageMinutes, and then nothing", async () => {
  expectErrors("answered 503");
  const stack = await startStack({ page: [entry("a")] });
  const instance = await startInstance();
  await instance.text("a");
  await settle();
  stack.intercept = () => down;
  await age(64);
  expect(await (await startInstance()).text("a")).toBe("About a.");
  await age(2);
  await expect.poll(() => instance.text("a")).toBe("content_unavailable");
});

test("while Postgres is down an instance serves what it holds, and takes no webhook", async () => {
  const log = expectErrors("connection refused");
  const stack = await startStack({ page: [entry("a")] });
  const [warm, cold] = [await startInstance(), await startInstance()];
  await warm.text("a");
  await settle();
  const pool = getPool();
  const query = pool.query.bind(pool);
  const outage = vi
    .spyOn(pool, "query")
    .mockImplementation((text, ...rest) =>
      /contentstack|clock_timestamp/.test(text)
        ? Promise.reject(new Error("connection refused"))
        : query(text, ...rest),
    );
  onTestFinished(() => outage.mockRestore());
  await expect.poll(async () => [await warm.text("a"), log.length]).toEqual(["About a.", 1]);
  expect(await warm.text("a")).toBe("About a.");
  expect((await cold.read("a")).error.reason).toBe("database");
  expect(await warm.notify(stack.webhook("page", "a"))).toBe(503);
  outage.mockRestore();
  await expect.poll(() => cold.text("a")).toBe("About a.");
});

test("a lease whose holder died is taken over", async () => {
  const stack = await startStack({ page: [entry("a")] });
  await (await startInstance()).text("a");
  await settle();
  stack.unpublish("a");
  await age(6);
  await takeLease();
  expect(await textAfterLease("a")).toBe("page_not_found");
});

test.each([
  ["environment", { VERCEL_ENV: "preview" }, {}],
  ["code", { WEBMCP_CONTENT_CODE: "other" }, {}],
  ["setting", {}, { omit: ["html"] }],
])("another %s has a copy of its own", async (_, variables, content) => {
  const stack = await startStack({ page: [entry("a")] });
  const production = await startInstance();
  await production.text("a");
  await settle();
  const stored = () => sql("SELECT * FROM webmcp_contentstack_copy ORDER BY listed_at LIMIT 1");
  const before = await stored();

  stack.publish("page", entry("a", { body: "Edited." }));
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const other = await startInstance(content);
  expect(await other.text("a")).toBe("Edited.");
  await other.notify(stack.webhook("page", "a"));
  await settle();
  expect(await stored()).toEqual(before);
});
