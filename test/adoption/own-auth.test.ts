import "next/dist/server/node-environment-baseline";
import { generateKeyPairSync, sign } from "node:crypto";
import { cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { unstable_doesMiddlewareMatch } from "next/experimental/testing/server";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { discoveryRewrites } from "@/lib/webmcp/server/discovery/rewrites";
import { succeed } from "../support/commands";
import { write } from "./copy";

// Below the project, so that next and react are its own, while these two are no dependencies of it.
const folder = resolve(".data/own-auth");
const PACKAGES = ["@clerk/nextjs@7.10.0", "next-auth@5.0.0-beta.32"];
let recipes = {};

beforeAll(async () => {
  cpSync("docs/examples/auth", folder, { recursive: true });
  write(folder, {
    "package.json": "{}",
    "tsconfig.json": JSON.stringify({
      extends: "../../tsconfig.json",
      include: ["authjs", "clerk", "../../lib/**/*.d.ts"],
      exclude: [],
    }),
  });
  const flags = ["--legacy-peer-deps", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"];
  await succeed(folder, ["npm", "install", ...flags, ...PACKAGES]);
  // Both packages import Next.js in ways that only a bundler resolves.
  const contents = `export { encode } from "next-auth/jwt";
    ${["authjs", "clerk"]
      .map(
        (name) => `import { getViewer as ${name}Viewer } from "./${name}/viewer";
        import { config as ${name}Config } from "./${name}/proxy";
        export const ${name} = { getViewer: ${name}Viewer, config: ${name}Config }`,
      )
      .join(";")}`;
  const outfile = join(folder, "recipes.cjs");
  const alias = { "server-only": resolve("node_modules/server-only/empty.js") };
  await build({ stdin: { contents, resolveDir: folder }, outfile, alias, bundle: true, platform: "node" });
  recipes = createRequire(import.meta.url)(outfile);
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the recipes type-check against the real packages", async () => {
  await succeed(".", ["npx", "tsc", "--project", folder]);
});

const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const SECRET = crypto.randomUUID();
const CLAIMS = { sub: "ada", groups: ["members"] };

function clerkToken(seconds: number): string {
  const now = Math.floor(Date.now() / 1000);
  const body = [
    // `cat` is how Clerk marks a session token.
    { alg: "RS256", typ: "JWT", kid: "test", cat: "cl_B7d4PD111AAA" },
    { ...CLAIMS, iat: now - 7200, exp: now + seconds },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${body}.${sign("sha256", Buffer.from(body), privateKey).toString("base64url")}`;
}

const authjs = (cookie: string) => ({
  name: "authjs",
  cookie,
  key: ["AUTH_SECRET", SECRET],
  token: (maxAge: number) => recipes.encode({ token: CLAIMS, secret: SECRET, salt: cookie, maxAge }),
});
const clerk = {
  name: "clerk",
  cookie: "__session",
  key: ["CLERK_JWT_KEY", publicKey.export({ type: "spki", format: "pem" })],
  token: clerkToken,
};

test.for([clerk, authjs("authjs.session-token"), authjs("__Secure-authjs.session-token")])(
  "getViewer for $name with $cookie",
  async ({ name, cookie, key: [variable, value], token }) => {
    const viewerOf = (headers) => recipes[name].getViewer(new Headers(headers));
    const good = await token(3600);
    vi.stubEnv(variable, "");
    expect(await viewerOf({ cookie: "other=1" })).toBeNull();
    await expect(viewerOf({ authorization: `Bearer ${good}` })).rejects.toThrow(/CLERK_JWT_KEY|secret/);

    vi.stubEnv(variable, value);
    const ada = { id: "ada", groups: ["members"] };
    expect(await viewerOf({ cookie: `other=1; ${cookie}=${good}` })).toEqual(ada);
    expect(await viewerOf({ authorization: `Bearer ${good}` })).toEqual(ada);
    for (const bad of [
      await token(-3600),
      `${good.slice(0, -9)}AAAAAAAAA`,
      "garbled",
      "a.b.c",
      "YWJj.YWJj.YWJj",
    ]) {
      expect(await viewerOf({ authorization: `Bearer ${bad}` }), bad).toBeNull();
    }
  },
);

describe.for(["clerk", "authjs"])("the matcher for %s", (name) => {
  const matches = (url: string) => unstable_doesMiddlewareMatch({ config: recipes[name].config, url });

  test("leaves the kit's routes alone", () => {
    const discovery = ["/en", "/de"].flatMap((prefix) => discoveryRewrites([{ prefix }]));
    const routes = ["/_webmcp/api", "/_webmcp/api/search", "/api/cron/cleanup-log", "/api/contentstack"];
    const all = [
      ...routes,
      ...discovery.flatMap(({ source, destination }) => [source.replace(/[()]/g, ""), destination]),
    ];
    expect(all).toEqual(
      expect.arrayContaining(["/mcp", "/de/mcp", "/llms.txt", "/sitemap.xml", "/robots.txt"]),
    );
    expect(all.filter(matches)).toEqual([]);
  });

  test("takes pages, lookalikes and the site's own API", () => {
    const paths = [
      "/",
      "/de",
      "/de/shop",
      "/mcp-guide",
      "/mcp/guide",
      "/account/mcp",
      "/v1.2",
      "/api/orders",
    ];
    expect(paths.filter((path) => !matches(path))).toEqual([]);
  });
});
