import { expect, test, vi } from "vitest";
import { expectErrors } from "@/test/support/console";
import { startInstance, startStack } from "./support/instance";
import { entry } from "./support/model";

const limited = { status: 429, body: { error_message: "Too many requests.", error_code: 429 } };

test.each([
  ["429", () => limited, "rate_limited", "answered 429", 3],
  [
    "429 with a long Retry-After",
    () => ({ ...limited, headers: { "retry-after": "600" } }),
    "rate_limited",
    "429",
    1,
  ],
  ["502", () => ({ status: 502, body: "<html>" }), "server_error", "answered 502", 3],
  ["no answer", () => new Promise(() => {}), "unreachable", "no answer in", 2],
  ["HTML", () => ({ status: 200, body: "<html>" }), "malformed", "not the delivery API's JSON", 1],
  [
    "cut JSON",
    () => ({ status: 200, body: '{"content_types":[' }),
    "malformed",
    "not the delivery API's JSON",
    1,
  ],
  ["other JSON", () => ({ status: 200, body: { content_types: [7] } }), "malformed", "another shape", 1],
  [
    "a redirect",
    () => ({ status: 302, body: "", headers: { location: "/v3/elsewhere" } }),
    "malformed",
    "302",
    1,
  ],
])(
  "%s gives a clear error after a bounded wait, and is not asked again at once",
  async (_, intercept, reason, cause, attempts) => {
    const log = expectErrors("[webmcp] Contentstack");
    const stack = await startStack({ page: [entry("a")] });
    stack.intercept = intercept;
    const [one, other] = [await startInstance(), await startInstance()];
    const failure = {
      isError: true,
      error: { code: "content_unavailable", reason, message: expect.any(String) },
    };
    expect(await one.read("a")).toEqual(failure);
    expect(await other.read("a")).toEqual(failure);
    expect(log).toEqual([expect.stringContaining(cause)]);
    expect(stack.requests).toHaveLength(attempts);
  },
);

test.each([
  ["CONTENTSTACK_DELIVERY_TOKEN", "credentials"],
  ["CONTENTSTACK_API_KEY", "credentials"],
  ["CONTENTSTACK_ENVIRONMENT", "settings"],
])("a wrong %s is named in the log, and the token is not", async (name, reason) => {
  const log = expectErrors("[webmcp] Contentstack");
  await startStack({ page: [entry("a")] });
  vi.stubEnv(name, "mistyped");
  const answer = await (await startInstance()).read("a");
  expect(answer.error.reason).toBe(reason);
  expect(log.join()).toContain(name);
  expect(JSON.stringify([answer, log])).not.toContain(process.env.CONTENTSTACK_DELIVERY_TOKEN);
});

test("one 429 is waited out", async () => {
  const stack = await startStack({ page: [entry("a")] });
  stack.intercept = () => (stack.requests.length === 2 ? limited : undefined);
  expect(await (await startInstance()).text("a")).toBe("About a.");
});

test("a misspelt content type is named, with the nearest one", async () => {
  const log = expectErrors("content.contentTypes");
  await startStack({ page: [entry("a")] });
  expect((await (await startInstance({ contentTypes: ["pages"] })).read("a")).error.reason).toBe("settings");
  expect(log.join()).toContain('"page"');
});

test("a stack that is too large is refused before it is listed", async () => {
  const log = expectErrors("The stack has 20001 pages");
  const stack = await startStack({ page: [entry("a")] });
  stack.intercept = (_, { body }) =>
    body.entries ? { status: 200, body: { ...body, count: 20_001 } } : undefined;
  expect((await (await startInstance()).read("a")).error.reason).toBe("settings");
  expect([log.length, stack.requests.length]).toEqual([1, 2]);
});
