import { randomInt } from "node:crypto";
import { vi } from "vitest";
import { wakeDatabase } from "@/lib/webmcp/testing/database";

/**
 * Loads a fresh instance of the server. Call it twice for two instances on one database.
 * `config` replaces webmcp.config.ts, `tools` ({ "shop/cart.ts": definition }) replaces the tools folder,
 * and `getViewer` replaces viewer.ts. By default the viewer is the JSON in the x-test-viewer header.
 */
export async function startApp({ config = {}, tools, getViewer = viewerFromHeader } = {}) {
  await wakeDatabase();
  vi.resetModules();
  // Each client below has an address of its own, which it passes as a proxy would.
  vi.doMock("@/webmcp.config", () => ({ default: { trustedProxies: 1, ...config } }));
  vi.doMock("@/lib/webmcp/viewer", () => ({ getViewer }));
  if (tools) {
    const files = Object.entries(tools).map(([path, tool]) => [`./${path}`, async () => ({ default: tool })]);
    vi.doMock("@/lib/webmcp/server/registry/files", () => ({ toolFiles: Object.fromEntries(files) }));
  } else {
    vi.doUnmock("@/lib/webmcp/server/registry/files");
  }
  const grantRoute = await import("@/app/%5Fwebmcp/api/route");
  const toolRoute = await import("@/app/%5Fwebmcp/api/[tool]/route");

  const app = {
    grant: (request) => grantRoute.POST(request),
    call: (request, tool) => toolRoute.POST(request, { params: Promise.resolve({ tool }) }),
    client: (options) => createClient(app, options),
    /** A client's `call`, which resolves with the answer's body alone. */
    callAs(options) {
      const client = createClient(app, options);
      return async (tool, input = {}) => (await client.call(tool, input)).body;
    },
  };
  return app;
}

async function viewerFromHeader(headers) {
  return JSON.parse(headers.get("x-test-viewer") ?? "null");
}

export const randomAddress = () => `10.${randomInt(256)}.${randomInt(256)}.${randomInt(256)}`;

async function read(response) {
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** A visitor on one page. It keeps its cookie and nonce, as a browser would. */
function createClient(
  app,
  { page = "/", host = "localhost", address = randomAddress(), viewer, cookie } = {},
) {
  const request = (path, body, { headers, ...init } = {}) => {
    const all = {
      host,
      "content-type": "application/json",
      "x-forwarded-for": address,
      "x-test-viewer": viewer && JSON.stringify(viewer),
      cookie: client.cookie,
      ...headers,
    };
    const sent = Object.entries(all).filter(([, value]) => value !== undefined);
    return new Request(`http://localhost${path}`, {
      method: "POST",
      body: JSON.stringify(body),
      headers: sent,
      ...init,
    });
  };

  const client = {
    cookie,
    nonce: undefined,

    async grant(options) {
      const answer = await read(await app.grant(request("/_webmcp/api", { path: page }, options)));
      client.cookie = answer.headers.get("set-cookie")?.split(";")[0] ?? client.cookie;
      client.nonce = answer.body.nonce ?? client.nonce;
      return answer;
    },

    /** Resolves with { status, headers, body }. `on` sends the call to another instance. */
    async call(tool, input, { on = app, headers, ...init } = {}) {
      if (!client.nonce) await client.grant();
      const options = { headers: { "x-webmcp-nonce": client.nonce, ...headers }, ...init };
      return read(await on.call(request(`/_webmcp/api/${encodeURIComponent(tool)}`, input, options), tool));
    },
  };
  return client;
}
