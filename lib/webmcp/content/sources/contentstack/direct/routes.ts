// A page in direct mode compiles the snapshot itself, and gets the hand-written pages for it here.
import { singleton } from "../../../../../singleton";
import type { Site } from "../../../../core/site";
import { builtRoutePages } from "../../../file";
import { loadSnapshot } from "../../../load";
import { usesContentstack } from "../stack";

const bodies = singleton("contentstack.routes", () => new Map<string, string>());

/** Direct mode allows no restriction, so all of these pages are public. Any other site answers 404. */
export async function serveRoutes(site: Site | undefined): Promise<Response> {
  if (!site?.enabled || !usesContentstack(site) || site.content.mode !== "direct") {
    return new Response("Not found", { status: 404 });
  }
  if (process.env.NODE_ENV !== "production") {
    const { currentRoutes } = await import("../../routes/dev/current");
    return Response.json(await currentRoutes(site, await loadSnapshot(site)));
  }
  const body = bodies.get(site.key) ?? JSON.stringify(builtRoutePages(site));
  bodies.set(site.key, body);
  return new Response(body, {
    headers: { "content-type": "application/json", "cache-control": "public, max-age=60, s-maxage=60" },
  });
}
