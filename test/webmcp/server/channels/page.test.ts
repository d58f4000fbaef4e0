import { describe, expect, test, vi } from "vitest";
import { startApp } from "@/test/support/app";
import { auditRows, enterFreshMinute, tool } from "@/test/support/gate";

const tools = {
  "a.ts": [
    tool("ping"),
    tool("guarded"),
    tool("any", { inputSchema: { type: "object", additionalProperties: true }, execute: () => "ok" }),
    tool("who", {
      execute: (_input, { site, page, visitorId }) => ({ site: site.key, url: site.url, page, visitorId }),
    }),
  ],
};
const config = { sites: { de: { url: "https://example.de" }, off: { url: "/off", enabled: false } } };

const app = await startApp({ config, tools });

describe("asking for a nonce", () => {
  test("lists the tools, is not cached, and sets the visitor cookie once", async () => {
    const client = app.client();
    const first = await client.grant();
    expect(Object.keys(first.body)).toEqual(["nonce", "expiresAt", "tools"]);
    expect(first.headers.get("cache-control")).toBe("no-store");
    expect(first.headers.get("set-cookie")).toMatch(
      /^webmcp_visitor=[\w-]{22}; HttpOnly; Path=\/; SameSite=None; Secure; Partitioned$/,
    );
    expect((await client.grant()).headers.get("set-cookie")).toBeNull();
  });

  test("on plain HTTP the cookie is one that browsers keep", async () => {
    const { headers } = await app
      .client({ host: "intranet" })
      .grant({ headers: { origin: "http://intranet" } });
    expect(headers.get("set-cookie")).toMatch(/HttpOnly; Path=\/; SameSite=Lax$/);
  });

  test.each([5, "about", `/${"x".repeat(3000)}`])("refuses a bad path (%#)", async (page) => {
    expect((await app.client({ page }).grant()).body.error.code).toBe("invalid_input");
  });

  test("has a loose limit of its own", async () => {
    enterFreshMinute();
    const client = app.client();
    for (let mint = 0; mint < 600; mint += 1) expect((await client.grant()).status).toBe(200);
    expect((await client.grant()).status).toBe(429);
  });
});

test("the handler learns its site, its page and its visitor", async () => {
  const client = app.client({ host: "example.de", page: "/%C3%BCber/?a=1#b" });
  const { body } = await client.call("who");
  expect(body).toEqual({
    site: "de",
    url: "https://example.de",
    page: "/über",
    visitorId: client.cookie.split("=")[1],
  });
});

describe("origin and nonce", () => {
  test.each([
    { origin: "https://evil.example" },
    { origin: "null" },
    { origin: "http://localhost.evil.example" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site", origin: "http://sub.localhost" },
  ])("%j is another origin", async (headers) => {
    const client = app.client();
    expect(await client.grant({ headers })).toMatchObject({
      status: 403,
      body: { error: { code: "forbidden_origin" } },
    });
    expect(await client.call("guarded", {}, { headers })).toMatchObject({
      status: 403,
      body: { error: { code: "forbidden_origin" } },
    });
    expect(await auditRows("guarded")).toEqual([]);
  });

  test.each([
    { origin: "https://localhost" },
    { "sec-fetch-site": "same-origin", origin: "https://public.example" },
  ])("%j is this origin", async (headers) =>
    expect((await app.client().call("ping", {}, { headers })).status).toBe(200),
  );

  test("a nonce that is missing, forged, expired, or another site's or visitor's is refused", async () => {
    enterFreshMinute();
    const [client, other] = [app.client(), app.client()];
    await Promise.all([client.grant(), other.grant()]);
    // Each has been accepted once, and so is remembered.
    for (const each of [client, other]) expect((await each.call("ping")).status).toBe(200);
    const codeWith = async (headers) => (await client.call("guarded", {}, { headers })).body.error.code;
    expect(await codeWith({ "x-webmcp-nonce": undefined })).toBe("invalid_nonce");
    expect(await codeWith({ "x-webmcp-nonce": `9${client.nonce}` })).toBe("invalid_nonce");
    expect(await codeWith({ "x-webmcp-nonce": other.nonce })).toBe("invalid_nonce");
    expect(await codeWith({ cookie: undefined })).toBe("invalid_nonce");
    expect(await codeWith({ host: "example.de" })).toBe("invalid_nonce");
    vi.setSystemTime(Date.now() + 11 * 60_000);
    expect(await codeWith({})).toBe("invalid_nonce");
    expect(await auditRows("guarded")).toEqual([]);
  });
});

describe("the body", () => {
  const send = (body, init) => app.client().call("any", undefined, { body, ...init });
  const nested = (levels) => `${'{"a":'.repeat(levels)}1${"}".repeat(levels)}`;

  test("none is the same as {}", async () => {
    expect(
      await app.client().call("ping", undefined, { headers: { "content-type": undefined } }),
    ).toMatchObject({ status: 200, body: {} });
  });

  test("a byte order mark is no fault", async () => expect((await send("\ufeff{}")).status).toBe(200));

  test("must be JSON", async () => {
    expect((await send("a=1", { headers: { "content-type": "text/plain" } })).body.error.code).toBe(
      "unsupported_type",
    );
    expect(await send('{"secret')).toMatchObject({
      status: 400,
      body: { error: { issues: [{ path: "", rule: "json" }] } },
    });
  });

  test("may be 256 KiB and 32 levels, and no more", async () => {
    const sized = (bytes) => `{"a":"${"x".repeat(bytes - 8)}"}`;
    const answers = await Promise.all(
      [sized(262_144), sized(262_145), nested(32), nested(33), nested(40_000)].map((body) => send(body)),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 413, 200, 413, 413]);
  });

  test.each([{}, { "content-length": "8" }])(
    "is read whole when it comes in pieces, with %j",
    async (headers) => {
      const body = ReadableStream.from(['{"a"', ":", "12}"].map((piece) => Buffer.from(piece)));
      const answer = await app.client().call("any", undefined, { body, duplex: "half", headers });
      expect(answer).toMatchObject({ status: 200, body: "ok" });
    },
  );

  test("an endless one is refused", async () => {
    const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536)) });
    expect((await send(endless, { duplex: "half" })).body.error.code).toBe("too_large");
  });
});

test("a site that is off answers 404, and so does all when the top level is", async () => {
  expect((await app.client({ page: "/off/x" }).grant()).status).toBe(404);
  const client = app.client();
  await client.grant();
  const closed = await startApp({ config: { enabled: false }, tools });
  expect((await closed.client().grant()).status).toBe(404);
  expect((await client.call("ping", {}, { on: closed })).status).toBe(404);
});
