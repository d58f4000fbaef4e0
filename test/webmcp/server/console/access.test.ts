import { expect, onTestFinished, test, vi } from "vitest";
import { ADMIN, setLog, startConsole } from "@/test/support/admin";
import { expectErrors } from "@/test/support/console";
import { sql, tool } from "@/test/support/gate";

let pageHeaders = new Headers();
vi.mock("next/headers", () => ({ headers: async () => pageHeaders }));

const tools = { "read.ts": tool("read") };
const REQUESTS = [
  ["tools"],
  ["log"],
  ["stats"],
  ["export"],
  ["switch", { method: "PUT", body: { key: "read", enabled: false } }],
  ["switch", { method: "OPTIONS" }],
];

/** The statuses of all the data and of the refusal page, and how both pages end. */
async function tryEverything(options, viewer) {
  const app = await startConsole({ tools, ...options });
  pageHeaders = new Headers({ "x-test-viewer": JSON.stringify(viewer) });
  const refusal = await import("@/app/%5Fwebmcp/console/refused/route");
  const answers = await Promise.all([
    ...REQUESTS.map(([path, init]) => app.send(path, { ...init, viewer })),
    refusal.GET(new Request("http://localhost/", { headers: pageHeaders })),
  ]);
  for (const answer of answers) expect(answer.headers.get("cache-control")).toBe("no-store");
  const pages = [
    await import("@/app/%5Fwebmcp/console/page"),
    await import("@/app/%5Fwebmcp/console/log/page"),
  ];
  const endings = await Promise.all(
    pages.map((page) =>
      page.default().then(
        () => "shown",
        (error) => error.digest,
      ),
    ),
  );
  const switches = await sql("DELETE FROM webmcp_switch RETURNING key");
  return {
    statuses: [...new Set(answers.map(({ status }) => status))],
    pages: [...new Set(endings)],
    switches,
  };
}

const sentAway = [expect.stringContaining("/_webmcp/console/refused")];

test.each([null, { id: "m", groups: [] }, { id: "admin", groups: ["members", "Admin", "administrators"] }])(
  "%j gets neither pages nor data",
  async (viewer) => {
    expect(await tryEverything({}, viewer)).toEqual({ statuses: [403], pages: sentAway, switches: [] });
  },
);

test("an admin gets both, and is sent back from the refusal page", async () => {
  expect(await tryEverything({}, ADMIN)).toEqual({
    statuses: [200, 404, 307],
    pages: ["shown"],
    switches: [{ key: "read" }],
  });
});

test("a viewer who cannot be identified gets 503", async () => {
  expectErrors("getViewer failed");
  const getViewer = () => Promise.reject(new Error("down"));
  expect(await tryEverything({ getViewer }, ADMIN)).toEqual({
    statuses: [503],
    pages: sentAway,
    switches: [],
  });
});

test.each([ADMIN, null])("with enabled: false all is 404 for %j", async (viewer) => {
  expect(await tryEverything({ config: { enabled: false } }, viewer)).toEqual({
    statuses: [404],
    pages: [expect.stringMatching(/;404$/)],
    switches: [],
  });
});

test.each([
  { origin: "https://other.example" },
  { origin: "null" },
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
])("an admin's write with %j is refused", async (headers) => {
  const app = await startConsole({ tools });
  expect((await app.flip("read", false, { headers })).body.error.code).toBe("forbidden_origin");
  expect(await sql("SELECT * FROM webmcp_switch")).toEqual([]);
});

test("a preview sees and changes only its own environment", async () => {
  await setLog([{ tool: "live" }, { tool: "trial", environment: "preview" }]);
  await sql("INSERT INTO webmcp_switch (environment, key, created_by) VALUES ('production', 'read', 'x')");
  vi.stubEnv("VERCEL_ENV", "preview");
  onTestFinished(() => void vi.unstubAllEnvs());
  const app = await startConsole({ tools });

  expect((await app.ask("tools")).body.switches).toEqual([]);
  expect((await app.ask("log")).body.rows).toMatchObject([{ tool: "trial" }]);
  expect((await app.ask("stats")).body.tools).toMatchObject([{ name: "trial" }]);
  expect(await (await app.send("export")).text()).not.toContain("live");
  await app.flip("read", true);
  await app.flip("navigate-to", false);
  expect(await sql("DELETE FROM webmcp_switch RETURNING environment, key")).toEqual([
    { environment: "production", key: "read" },
    { environment: "preview", key: "navigate-to" },
  ]);
});
