import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { getPool } from "@/lib/db/pool";
import { setLog, startConsole } from "@/test/support/admin";
import { expectErrors } from "@/test/support/console";
import { sql, times, tool } from "@/test/support/gate";
import { startPostgres } from "@/test/support/postgres";
import { RPC_HEADERS, rpcMessage } from "@/test/support/rpc";

const postgres = await startPostgres();
process.env.DATABASE_URL = postgres.url;

afterAll(async () => {
  await getPool().end();
  await postgres.stop();
});

// The age of an instance's switches is measured on this clock, so the tests move it and never wait.
beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  await sql("DELETE FROM webmcp_switch");
  return () => vi.useRealTimers();
});

const tools = { "shop/all.ts": [tool("price"), tool("stock")], "other.ts": tool("other") };

async function startInstance() {
  const app = await startConsole({ tools, config: { rateLimit: { perClient: 1000 } } });
  const mcp = await import("@/app/mcp/route");
  const discovery = await import("@/app/.well-known/webmcp/route");
  const names = (listed) =>
    listed.map(({ name }) => name).filter((name) => name in { price: 1, stock: 1, other: 1 });

  async function remote(method, params) {
    const init = { method: "POST", headers: RPC_HEADERS, body: JSON.stringify(rpcMessage(method, params)) };
    const response = await mcp.POST(new Request("http://localhost/mcp", init));
    return JSON.parse((await response.text()).match(/\{.*\}/s)[0]);
  }
  async function running(call) {
    const all = ["price", "stock", "other"];
    const ran = await Promise.all(all.map(call));
    return all.filter((_, at) => ran[at]);
  }
  const client = app.client();
  /** Each distinct answer to "which tools are there?", from every way of asking. */
  async function offered() {
    const lists = [
      names((await client.grant()).body.tools),
      await running(async (name) => (await client.call(name, {})).status === 200),
      names((await remote("tools/list")).result.tools),
      await running(async (name) => {
        const { result } = await remote("tools/call", { name });
        return result && !result.isError;
      }),
      names((await (await discovery.GET(new Request("http://localhost/.well-known/webmcp"))).json()).tools),
    ];
    return [...new Set(lists.map(String))];
  }
  return { ...app, offered };
}

async function duringOutage() {
  expectErrors(/Postgres is unavailable|idle connection closed|statement of the console/);
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await postgres.halt();
  onTestFinished(async () => {
    warn.mockRestore();
    await postgres.start();
  });
}

test("five seconds after a switch, the API, MCP and discovery of both instances follow it", async () => {
  const [one, two] = [await startInstance(), await startInstance()];
  for (const [key, enabled, left] of [
    ["other", true, "price,stock,other"],
    ["price", false, "stock,other"],
    ["shop", false, "other"],
    ["shop", true, "stock,other"],
  ]) {
    await one.flip(key, enabled);
    vi.advanceTimersByTime(5000);
    expect([await one.offered(), await two.offered()]).toEqual([[left], [left]]);
  }
});

test("a hundred calls read the switches once", async () => {
  const client = (await startInstance()).client();
  const query = vi.spyOn(getPool(), "query");
  onTestFinished(() => query.mockRestore());
  await client.grant();
  await times(100, () => client.call("other", {}));
  expect(query.mock.calls.filter(([text]) => text.includes("webmcp_switch"))).toHaveLength(1);
});

test("through an outage a tool stays off, and an instance that never read the switches answers 503", async () => {
  const [warm, cold] = [await startInstance(), await startInstance()];
  await warm.flip("price", false);
  const client = warm.client();
  await client.grant();
  await duringOutage();
  vi.advanceTimersByTime(3_600_000);

  expect(await warm.offered()).toEqual(["stock,other"]);
  expect((await cold.client().grant()).status).toBe(503);
  expect((await client.call("price", {}, { on: cold })).status).toBe(503);
  for (const name of ["tools", "log", "stats", "export"]) expect((await warm.ask(name)).status).toBe(503);
  expect((await warm.flip("price", true)).status).toBe(503);
});

test("an export that loses its database fails, and does not end as if it were whole", async () => {
  await setLog(Array.from({ length: 10_000 }, () => ({})));
  const response = await (await startInstance()).send("export");
  await duringOutage();
  await expect(response.text()).rejects.toBeDefined();
});
