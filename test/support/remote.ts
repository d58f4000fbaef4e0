import { buffer } from "node:stream/consumers";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { getPathMatch } from "next/dist/shared/lib/router/utils/path-match.js";
import { onTestFinished } from "vitest";
import { randomAddress, startApp } from "./app";
import { RPC_HEADERS } from "./rpc";
import { serve } from "./serve";

const ROUTES = {
  "/mcp": () => import("@/app/mcp/route"),
  "/mcp/server-card": () => import("@/app/mcp/server-card/route"),
  "/.well-known/webmcp": () => import("@/app/.well-known/webmcp/route"),
  "/.well-known/webmcp.json": () => import("@/app/.well-known/webmcp.json/route"),
  "/.well-known/ai-catalog.json": () => import("@/app/.well-known/ai-catalog.json/route"),
  "/llms.txt": () => import("@/app/llms.txt/route"),
  "/_webmcp/sitemap": () => import("@/app/%5Fwebmcp/sitemap/route"),
  "/_webmcp/robots": () => import("@/app/%5Fwebmcp/robots/route"),
  "/api/cron/cleanup-log": () => import("@/app/api/cron/cleanup-log/route"),
};

/** How the official client connects in each era of the protocol. */
export const ERAS = { "2026-07-28": { pin: "2026-07-28" }, "2025-11-25": "legacy" };

/** `startApp`, with /mcp and discovery behind a `fetch` that routes as Next.js does and opens no socket. */
export async function startRemote(options?) {
  const app = await startApp(options);
  const { settings } = await import("@/lib/webmcp/server/settings");
  const { discoveryRewrites } = await import("@/lib/webmcp/server/discovery/rewrites");
  const { getManifest } = await import("@/lib/webmcp/server/manifest");
  const routes = new Map();
  for (const [path, load] of Object.entries(ROUTES)) routes.set(path, await load());
  const rewrites = discoveryRewrites(settings.sites);
  const address = randomAddress();

  async function fetch(url, init?) {
    const request = new Request(new URL(url, "http://localhost"), init);
    const { host, pathname } = new URL(request.url);
    if (!request.headers.has("host")) request.headers.set("host", host);
    if (!request.headers.has("x-forwarded-for")) request.headers.set("x-forwarded-for", address);
    if (pathname === settings.apiBasePath) return app.grant(request);
    if (pathname.startsWith(`${settings.apiBasePath}/`)) return app.call(request, pathname.split("/").at(-1));
    const rewrite = rewrites.find(({ source }) => getPathMatch(source)(pathname));
    return (
      routes.get(rewrite?.destination ?? pathname)?.[request.method]?.(request) ??
      new Response("No route", { status: 404 })
    );
  }

  return {
    ...app,
    fetch,
    getManifest,
    json: async (url, init?) => (await fetch(url, init)).json(),
    /** Posts JSON-RPC as a client of 2025 does. */
    rpc: (body, { url = "/mcp", headers = {}, ...init } = {}) =>
      fetch(url, {
        method: "POST",
        body: typeof body === "string" ? body : JSON.stringify(body),
        headers: { ...RPC_HEADERS, ...headers },
        ...init,
      }),
    connect: (options?) =>
      connect(new URL(options?.url ?? "/mcp", "http://localhost"), { fetch, ...options }),
  };
}

/** The official client, connected until the end of the test. */
export async function connect(url, { era = "2026-07-28", headers = {}, fetch = globalThis.fetch } = {}) {
  const client = new Client({ name: "test", version: "1.0.0" }, { versionNegotiation: { mode: ERAS[era] } });
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { fetch, requestInit: { headers } }));
  onTestFinished(() => client.close());
  return client;
}

/** Serves a `Request` → `Response` function on a loopback port until the end of the test. Returns its origin. */
export function listen(handle) {
  return serve(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const body = await buffer(incoming);
    const request = new Request(`http://${headers.host}${url}`, {
      method,
      headers,
      body: body.length ? body : null,
    });
    const response = await handle(request);
    outgoing.writeHead(response.status, [...response.headers].flat());
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });
}
