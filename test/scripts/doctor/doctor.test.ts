import { execFile } from "node:child_process";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { toolError } from "@/lib/webmcp";
import { parseAddress } from "@/scripts/doctor/address";
import { examine } from "@/scripts/doctor/examine";
import { formatFinding } from "@/scripts/doctor/report";
import { expectErrors } from "@/test/support/console";
import { tool } from "@/test/support/gate";
import { listen, startRemote } from "@/test/support/remote";

const PUBLIC = "https://shop.example";
const inDays = (days) => Math.floor(Date.now() / 1000) + days * 86_400;

function token(claims = {}) {
  const json = JSON.stringify({ origin: `${PUBLIC}:443`, feature: "WebMCP", expiry: inDays(90), ...claims });
  return Buffer.concat([
    Buffer.of(2),
    Buffer.alloc(64),
    Buffer.of(0, 0, 0, json.length),
    Buffer.from(json),
  ]).toString("base64");
}

/** A page as Next.js writes it: the provider's props, with long texts apart, split over two scripts. */
function pageWith(manifest) {
  const texts = [];
  const props = JSON.stringify({ manifest, children: "$L7" }, (_key, value) => {
    if (typeof value !== "string" || value.length < 1024) return value;
    return `$a${texts.push(`a${texts.length + 1}:T${Buffer.byteLength(value).toString(16)},${value}`)}`;
  });
  const row = `${texts.join("")}5:["$","$L6",null,${props}]\n`;
  const scripts = [row.slice(0, 40), row.slice(40)].map(
    (part) => `<script>self.__next_f.push(${JSON.stringify([1, part])})</script>`,
  );
  return `<meta http-equiv="origin-trial" content="${manifest.originTrialToken}">${scripts.join("")}`;
}

/** The real routes and a page on a loopback port. `intercept` stands for a proxy that may answer in their place. */
async function serve({
  config = {},
  tools = [tool("look", { description: 'Holds "quotes", {braces and a \\' })],
  headers = {},
  intercept = (_request) => undefined,
} = {}) {
  const app = await startRemote({
    config: { url: PUBLIC, originTrialToken: token(), ...config },
    tools: { "test.ts": tools },
  });
  const requests = [];
  const origin = await listen(async (request) => {
    const { pathname } = new URL(request.url);
    requests.push({ pathname, headers: request.headers });
    const intercepted = await intercept(Object.assign(request, { pathname }));
    if (intercepted) return intercepted;
    if (!["/", "/de"].includes(pathname)) return app.fetch(request.url, request);
    return new Response(pageWith(await app.getManifest({ site: pathname.slice(1) || undefined })), {
      headers,
    });
  });
  return { origin, requests };
}

/** Runs the doctor on a public-looking address, whose every request goes to the loopback server. */
async function doctor({ address = PUBLIC, bypass = undefined, timeoutMs = 100_000, ...site } = {}) {
  const { origin, requests } = await serve(site);
  const asked = new Set();
  const toLoopback = (url, init) => {
    const { origin: wanted, pathname } = new URL(url);
    asked.add(wanted);
    return fetch(origin + pathname, init);
  };
  const findings = [];
  for await (const finding of examine(new URL(address), { bypass, timeoutMs, fetch: toLoopback }))
    findings.push(finding);
  expect([...asked]).toEqual([new URL(address).origin]);
  return { findings, requests, others: findings.filter(({ status }) => status !== "ok") };
}

const at = (path, respond) => ({ intercept: ({ pathname }) => (pathname === path ? respond() : undefined) });
const status =
  (code, headers = {}) =>
  () =>
    new Response("", { status: code, headers });
const withToken = (claims) => ({ config: { originTrialToken: token(claims) } });
const without = (header) => ({ intercept: (request) => void request.headers.delete(header) });
const described = (length) =>
  z.object({ outer: z.object({ inner: z.string().describe("x".repeat(length)) }).optional() });

test("a healthy site passes every check", async () => {
  const { findings, others } = await doctor();
  expect(others).toEqual([]);
  expect(findings.map(({ check }) => check).join()).toBe(
    "Page,HTTPS,Permissions-Policy,Origin-Agent-Cluster,Origin trial,Manifest,Tool sizes,Discovery,Nonce and call,MCP,Cron route",
  );
});

test.each([
  ["a policy that omits tools", { headers: { "permissions-policy": "camera=(), my-tools=()" } }],
  [
    "a policy that allows self",
    { headers: { "permissions-policy": 'camera=(), tools=(self "https://a.example")' } },
  ],
  ["a policy that names the origin", { headers: { "permissions-policy": `tools=("${PUBLIC}")` } }],
  ["an origin-keyed page", { headers: { "origin-agent-cluster": "?1" } }],
  [
    "a token in a header, beside another",
    {
      config: { originTrialToken: "" },
      headers: { "origin-trial": `${token({ feature: "Other" })}, ${token()}` },
    },
  ],
  ["a token for subdomains", withToken({ origin: "https://example:443", isSubdomain: true })],
  [
    "texts at the limit",
    { tools: [tool("n".repeat(30), { description: "x".repeat(500), input: described(150) })] },
  ],
  ["a changed apiBasePath", { config: { apiBasePath: "/api/agents" } }],
  ["a tool that refuses", { tools: [tool("look", { execute: () => toolError("Say which.") })] }],
])("%s passes", async (_, site) => {
  expect((await doctor(site)).others).toEqual([]);
});

test("a site under a prefix is checked at its own addresses, after a redirect", async () => {
  const config = { sites: { de: { url: "/de" } } };
  const { others, requests } = await doctor({ config, ...at("/", status(307, { location: "/de" })) });
  expect(others).toEqual([]);
  const paths = requests.map(({ pathname }) => pathname);
  expect(paths).toEqual(expect.arrayContaining(["/de/mcp", "/de/llms.txt", "/de/.well-known/webmcp"]));
  expect(paths).not.toContain("/mcp");
});

const plainHttp = {
  url: "http://shop.example",
  originTrialToken: token({ origin: "http://shop.example:80" }),
};

test.each([
  ["Page", /answered 500/, /anyone can open/, at("/", status(500))],
  [
    "Page",
    /redirects to https:\/\/www\./,
    /that address/,
    at("/", status(308, { location: "https://www.shop.example/" })),
  ],
  ["Page", /keeps redirecting/, /without cookies/, at("/", status(307, { location: "/" }))],
  ["Page", /no answer in 0.05 s/, /server runs/, { timeoutMs: 50, ...at("/", () => new Promise(() => {})) }],
  ["Page", /over 16 MiB/, /address/, at("/", () => new Response(Buffer.alloc(17 << 20)))],
  ["HTTPS", /secure context/, /HTTPS/, { address: plainHttp.url, config: plainHttp }],
  [
    "Permissions-Policy",
    /turns WebMCP off/,
    /tools=\(self\)/,
    { headers: { "permissions-policy": "camera=*, tools=()" } },
  ],
  [
    "Permissions-Policy",
    /turns WebMCP off/,
    /tools=\(self\)/,
    { headers: { "permissions-policy": 'tools=("https://self.example")' } },
  ],
  ["Origin-Agent-Cluster", /\?0/, /Remove/, { headers: { "origin-agent-cluster": "?0" } }],
  ["Origin trial", /no token/, /originTrialToken/, { config: { originTrialToken: "" } }],
  [
    "Origin trial",
    /cannot be read/,
    /originTrialToken/,
    { config: { originTrialToken: token().slice(0, -9) } },
  ],
  ["Origin trial", /feature Other/, /originTrialToken/, withToken({ feature: "Other" })],
  ["Origin trial", /is for https:\/\/example/, /shop\.example/, withToken({ origin: "https://example:443" })],
  [
    "Origin trial",
    /is for https:\/\/p\.example/,
    /shop\.example/,
    withToken({ origin: "https://p.example:443", isSubdomain: true }),
  ],
  ["Origin trial", /third-party/, /originTrialToken/, withToken({ isThirdParty: true })],
  ["Origin trial", /expired on 2020-09-13/, /originTrialToken/, withToken({ expiry: 1_600_000_000 })],
  [
    "Manifest",
    /no manifest/,
    /WebMcpProvider/,
    { headers: { "origin-trial": token() }, ...at("/", status(200, { "origin-trial": token() })) },
  ],
  [
    "Manifest",
    /is off/,
    /enabled: true/,
    { headers: { "origin-trial": token() }, config: { enabled: false } },
  ],
  ["Tool sizes", /31 of 30/, /Shorten/, { tools: [tool("n".repeat(31))] }],
  [
    "Tool sizes",
    /look's description \(501/,
    /Shorten/,
    { tools: [tool("look", { description: "x".repeat(501) })] },
  ],
  [
    "Tool sizes",
    /look's description \(1100 .* inner \(2000 /,
    /Shorten/,
    { tools: [tool("look", { description: "é".repeat(1100), input: described(2000) })] },
  ],
  ["Tool sizes", /parameter inner \(151/, /Shorten/, { tools: [tool("look", { input: described(151) })] }],
  ["Discovery", /webmcp answered 403/, /proxy/, at("/.well-known/webmcp", status(403))],
  [
    "Discovery",
    /llms.txt answered 200 with something else/,
    /route/,
    at("/llms.txt", () => new Response("<html>")),
  ],
  ["Discovery", /sends agents to http:\/\/127/, /Set url/, { config: { url: undefined } }],
  [
    "Nonce and call",
    /redirects to \/en/,
    /matcher/,
    at("/_webmcp/api", status(307, { location: "/en/_webmcp/api" })),
  ],
  [
    "Nonce and call",
    /set no cookie/,
    /Set-Cookie/,
    at("/_webmcp/api", () => Response.json({ nonce: "n", tools: [] })),
  ],
  ["Nonce and call", /invalid_nonce/, /pass cookies/, without("cookie")],
  ["MCP", /mcp answered 404/, /app\/mcp/, at("/mcp", status(404))],
  ["MCP", /answered 406/, /headers/, without("accept")],
  ["Cron route", /without the secret/, /handleCleanup/, at("/api/cron/cleanup-log", status(200))],
])("%s fails with %s", async (check, message, fix, site) => {
  const { findings } = await doctor(site);
  expect(findings.filter((finding) => finding.status === "fail")).toEqual([
    { check, status: "fail", message: expect.stringMatching(message), fix: expect.stringMatching(fix) },
  ]);
});

test.each([
  ["Origin trial", "warn", withToken({ expiry: inDays(3) })],
  ["Tool sizes", "warn", { tools: Array.from({ length: 41 }, (_, n) => tool(`t${n}`)) }],
  ["Discovery", "warn", { config: { url: "https://production.example" } }],
  ["Cron route", "warn", at("/api/cron/cleanup-log", status(404))],
  ["MCP", "skip", { config: { mcp: { enabled: false } } }],
])("%s ends as %s without failing", async (check, status, site) => {
  expect((await doctor(site)).others).toMatchObject([{ check, status }]);
});

test("a tool that throws fails both calls, with the id to look for", async () => {
  expectErrors("broken");
  const { others } = await doctor({
    tools: [tool("look", { execute: () => Promise.reject(new Error("broken")) })],
  });
  const failure = { status: "fail", message: expect.stringMatching(/internal_error .*\(id /) };
  expect(others).toMatchObject([
    { check: "Nonce and call", ...failure },
    { check: "MCP", ...failure },
  ]);
});

test("it calls no tool that writes, or that needs the visitor", async () => {
  const ran = [];
  const execute = () => ran.push(1);
  const { others } = await doctor({
    tools: [
      tool("get-order", { annotations: {}, remote: true, execute }),
      tool("asks", { confirm: () => "Sure?", execute }),
      tool("tracks", { consent: "analytics", execute }),
    ],
  });
  expect(ran).toEqual([]);
  expect(others).toMatchObject([
    { check: "Nonce and call", status: "warn" },
    { check: "MCP", status: "warn" },
  ]);
});

describe("a protected preview", () => {
  const guard = (refuse) => ({
    intercept: ({ headers }) =>
      headers.get("x-vercel-protection-bypass") === "s3cret" ? undefined : refuse(),
  });

  test.each([
    status(401, { "x-vercel-id": "1" }),
    status(302, { location: "https://vercel.com/sso-api?url=x" }),
  ])("needs the bypass secret, and passes with it", async (refuse) => {
    const [refused] = (await doctor(guard(refuse))).others;
    expect(refused.fix).toContain("VERCEL_AUTOMATION_BYPASS_SECRET");
    expect((await doctor({ bypass: "s3cret", ...guard(refuse) })).others).toEqual([]);
  });

  test("the secret follows no redirect or path to another origin, and crosses no network in the clear", async () => {
    const elsewhere = await serve();
    await doctor({ bypass: "s3cret", ...at("/", status(302, { location: elsewhere.origin })) });
    for (const apiBasePath of [
      elsewhere.origin,
      elsewhere.origin.slice(5),
      `@${elsewhere.origin.slice(7)}`,
    ]) {
      const page = pageWith({ enabled: true, apiBasePath, prefix: apiBasePath, tools: [] });
      const { findings } = await doctor({ bypass: "s3cret", ...at("/", () => new Response(page)) });
      expect(findings).toContainEqual(expect.objectContaining({ check: "Nonce and call", status: "fail" }));
    }
    expect(elsewhere.requests).toEqual([]);

    const { requests } = await doctor({ bypass: "s3cret", address: plainHttp.url });
    expect(requests.filter(({ headers }) => headers.has("x-vercel-protection-bypass"))).toEqual([]);
  });
});

test("text from the site cannot steer the terminal or add a line", async () => {
  const { others } = await doctor(withToken({ feature: "\u001b[2J\u009b1m\r\nok \u202e\u2028" }));
  expect(formatFinding(others[0]).split("\n")).toEqual([
    expect.stringMatching(/^FAIL[ -~]*feature \?\[2J[ -~]*$/),
    expect.stringMatching(/^ +Fix: [ -~]*$/),
  ]);
});

test("an address may be typed without its scheme", () => {
  expect(parseAddress(["localhost:3000/de"]).href).toBe("http://localhost:3000/de");
  expect(parseAddress(["shop.example"]).href).toBe(`${PUBLIC}/`);
  for (const args of [
    [],
    [""],
    ["--help"],
    ["ftp://shop.example"],
    ["a b"],
    ["a", "b"],
    ["https://a:b@shop.example"],
  ]) {
    expect(() => parseAddress(args)).toThrow(/^Give the address/);
  }
});

test("the command's exit status tells whether a check failed", async () => {
  const run = (...args) =>
    new Promise((resolve) => {
      const env = { ...process.env, VERCEL_AUTOMATION_BYPASS_SECRET: "s3cret" };
      execFile(
        process.execPath,
        ["--import", "tsx", "scripts/doctor.ts", ...args],
        { env },
        (error, stdout, stderr) => resolve([error?.code ?? 0, stdout + stderr]),
      );
    });
  const healthy = await serve({ config: { url: undefined, originTrialToken: "" } });
  expect(await run(healthy.origin)).toEqual([0, expect.stringContaining("10 passed, 0 failed, 1 warned")]);
  expect(healthy.requests[0].headers.get("x-vercel-protection-bypass")).toBe("s3cret");
  const broken = await serve({ headers: { "origin-agent-cluster": "?0" } });
  expect(await run(broken.origin)).toEqual([
    1,
    expect.stringMatching(/FAIL +Origin-Agent-Cluster.*\n +Fix: /),
  ]);
  expect(await run()).toEqual([1, expect.stringContaining("npm run doctor -- https://")]);
});
