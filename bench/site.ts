import { startPostgres } from "../test/support/postgres";
import { buildSite, type RunningSite, type SiteOptions } from "../test/support/site";

/** The kit with ten small tools, a bare route handler and mcp-handler's routes, in one build. */
export const benchSite: SiteOptions = {
  name: "bench",
  kitOnly: true,
  overlays: ["bench/fixture"],
  // Below bench/, where the peers are installed.
  parent: "bench/.data",
};

/** Runs `use` against a production build on a real PostgreSQL with default settings. */
export async function withSite<Result>(
  use: (site: RunningSite) => Promise<Result>,
  options = benchSite,
): Promise<Result> {
  const build = await buildSite(options);
  const postgres = await startPostgres();
  const site = await build.start({ DATABASE_URL: postgres.url });
  try {
    return await use(site);
  } finally {
    await site.stop();
    await postgres.stop();
  }
}

/** The headers with which a page calls tools: a visitor's cookie and nonce. */
export async function pageHeaders(url: string): Promise<Record<string, string>> {
  const json = { "content-type": "application/json" };
  const grant = await fetch(`${url}/_webmcp/api`, { method: "POST", headers: json, body: '{"path":"/"}' });
  const cookie = grant.headers.get("set-cookie")?.split(";")[0] ?? "";
  return { ...json, cookie, "x-webmcp-nonce": (await grant.json()).nonce };
}

/** A 2025-era `tools/call`, which a stateless server answers with no handshake. */
export function mcpCall(name: string, input: object): { headers: Record<string, string>; body: string } {
  return {
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      "mcp-protocol-version": "2025-06-18",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } }),
  };
}

export async function checkAuditRows(site: RunningSite, channel: string, answered: number): Promise<void> {
  const [row] = await site.query("SELECT count(*)::int FROM webmcp_tool_log WHERE channel = $1 AND success", [
    channel,
  ]);
  console.log(
    `${answered} answers and ${row?.count} audit rows. Calls still open at a round's end have a row too.`,
  );
  if (!(row?.count >= answered)) throw new Error("Some answered calls have no audit row.");
}
