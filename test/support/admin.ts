import { startApp } from "./app";
import { sql } from "./gate";

export const ADMIN = { id: "ada", groups: ["admin"] };

/** An instance, as from `startApp`, whose `ask` sends a request to the console's data as an admin. */
export async function startConsole(options) {
  const app = await startApp(options);
  const route = await import("@/app/%5Fwebmcp/console/api/[name]/route");

  function send(path, { method = "GET", viewer = ADMIN, headers, body, signal } = {}) {
    const request = new Request(`http://localhost/_webmcp/console/api/${path}`, {
      method,
      headers: { "content-type": "application/json", "x-test-viewer": JSON.stringify(viewer), ...headers },
      body: JSON.stringify(body),
      signal,
    });
    return route[method](request, { params: Promise.resolve({ name: path.split("?")[0] }) });
  }
  async function ask(path, init) {
    const response = await send(path, init);
    return { status: response.status, headers: response.headers, body: await response.json() };
  }
  const flip = (key, enabled, init) => ask("switch", { method: "PUT", body: { key, enabled }, ...init });
  return { ...app, send, ask, flip };
}

/** Replaces the audit log with these rows. What they leave out is that of a good call a minute ago. */
export async function setLog(rows) {
  const usual = {
    created_at: new Date(Date.now() - 60_000),
    environment: "production",
    tool: "read",
    site: "default",
    channel: "page",
    success: true,
    duration_ms: 5,
    client_hash: "client",
    user_agent: "Agent/1",
    calls: 1,
  };
  await sql("TRUNCATE webmcp_tool_log");
  await sql("INSERT INTO webmcp_tool_log SELECT * FROM json_populate_recordset(null::webmcp_tool_log, $1)", [
    JSON.stringify(rows.map((row, at) => ({ id: 1_000_000 + at, ...usual, ...row }))),
  ]);
}
