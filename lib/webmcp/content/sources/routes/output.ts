// What `next build` leaves in its folder, as far as it says what an anonymous visitor is served.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getRouteCacheKey } from "next/dist/server/lib/route-cache-key.js";
import { normalizePagePath } from "next/dist/shared/lib/page-path/normalize-page-path.js";
import { pathIn } from "../../page";

export interface BuiltRoute {
  path: string;
  /** Such as "/shop/[id]". */
  pattern: string;
  /** Undefined for a page that renders on request. */
  read?(): { html: string; status: number; headers: Record<string, string | string[]> };
}

type Owner = Parameters<typeof getRouteCacheKey>[1];
type Prerendered = Record<string, { srcRoute: string | null; dataRoute: string | null }>;

export function readManifest<Manifest>(dir: string, name: string, missing: Manifest): Manifest {
  const file = join(dir, name);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : missing;
}

function readPage(dir: string, route: string, owners: Owner[]): ReturnType<Required<BuiltRoute>["read"]> {
  // A build with an adapter, such as Vercel's, files each page under the route that rendered it.
  const plain = ["app", "pages"].map((router) => router + normalizePagePath(route));
  const name = [...plain, ...owners.map((owner) => getRouteCacheKey(route, owner))]
    .map((each) => join("server", each))
    .find((each) => existsSync(join(dir, `${each}.html`)));
  // The Pages Router writes no file for a redirect or a 404.
  if (!name) return { html: "", status: 404, headers: {} };
  const { status = 200, headers = {} } = readManifest<{ status?: number; headers?: Record<string, string> }>(
    dir,
    `${name}.meta`,
    {},
  );
  return { html: readFileSync(join(dir, `${name}.html`), "utf8"), status, headers };
}

/** Every page of the build, of both routers. No HTML is opened until `read` is called. */
export function builtRoutes(dir: string): BuiltRoute[] {
  const { routes } = readManifest<{ routes: Prerendered }>(dir, "prerender-manifest.json", { routes: {} });
  const appFiles = readManifest<Record<string, string>>(dir, "app-path-routes-manifest.json", {});
  const pagesFiles = readManifest<Record<string, string>>(dir, "server/pages-manifest.json", {});
  const owners = new Map<string, Owner[]>();
  const own = (pattern: string, kind: string, sourceRoute: string): void => {
    // The kinds are a const enum, which cannot be imported.
    owners.set(pattern, [...(owners.get(pattern) ?? []), Object({ kind, sourceRoute })]);
  };
  for (const [file, pattern] of Object.entries(appFiles))
    if (file.endsWith("/page")) own(pattern, "APP_PAGE", file);
  for (const pattern of Object.keys(pagesFiles)) {
    if (!/^\/(api(\/|$)|(_app|_document|_error|404|500)$)/.test(pattern)) own(pattern, "PAGES", pattern);
  }

  const patterns = new Map(Object.entries(routes).map(([route, { srcRoute }]) => [route, srcRoute ?? route]));
  for (const [route, file] of Object.entries(pagesFiles)) {
    if (file.endsWith(".html") && !route.includes("[")) patterns.set(route, route);
  }
  const prerendered = [...patterns].flatMap(([route, pattern]): BuiltRoute[] => {
    const candidates = owners.get(pattern);
    return candidates ? [{ path: pathIn(route), pattern, read: () => readPage(dir, route, candidates) }] : [];
  });
  const seen = new Set(patterns.values());
  const dynamic = [...owners.keys()].filter((pattern) => !seen.has(pattern) && !pattern.includes("[..."));
  return [...prerendered, ...dynamic.map((pattern) => ({ path: pattern, pattern }))];
}
