// Direct mode: the server's content code, run in the page. It loads when a content tool is first called.
import { decide } from "../../../../core/advertised";
import type { Manifest, ToolEntry } from "../../../../core/manifest";
import { cleanPath } from "../../../../core/paths";
import { compileInput } from "../../../../core/schema/validate";
import type { Direct } from "../../../../core/settings/contentstack";
import { contentTypes } from "../../../answers/content-types";
import { navigation } from "../../../answers/navigation";
import { pageContent } from "../../../answers/page-content";
import { search } from "../../../answers/search";
import { compileSnapshot } from "../../../compile";
import type { RoutePage } from "../../../page";
import { openSnapshot, type Snapshot } from "../../../snapshot";
import { viewFor } from "../../../visibility";
import { withRoutes } from "../../routes/join";
import { ContentstackError, logged } from "../failure";
import { listDocuments } from "../list";
import { assemble } from "../pages";
import { checkDirectCount } from "./limit";

const MAX_AGE_MS = 5 * 60_000;

let held: { key: string; at: number; snapshot: Promise<Snapshot> } | undefined;

async function fetchRoutes(url: string): Promise<RoutePage[]> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response.json();
  throw new ContentstackError("database", `${url} answered ${response?.status ?? "nothing"}.`);
}

async function load({ stack, routesUrl }: Direct, { locale, prefix }: Manifest): Promise<Snapshot> {
  const [documents, routes] = await Promise.all([
    listDocuments(stack, checkDirectCount),
    routesUrl ? fetchRoutes(routesUrl) : [],
  ]);
  const { pages } = assemble(documents, cleanPath(prefix + stack.basePath));
  return withRoutes(openSnapshot(compileSnapshot(pages, { locale, prefix, routes })));
}

/** Calls share one listing, and a failed one is not kept. */
function snapshotOf(direct: Direct, manifest: Manifest): Promise<Snapshot> {
  const key = JSON.stringify([direct.stack, manifest.locale, manifest.prefix]);
  if (held?.key === key && Date.now() - held.at < MAX_AGE_MS) return held.snapshot;
  const snapshot = load(direct, manifest).catch((cause) => {
    held = undefined;
    throw logged(cause, "malformed");
  });
  held = { key, at: Date.now(), snapshot };
  return snapshot;
}

export async function callDirect(
  direct: Direct,
  { manifest, page }: { manifest: Manifest; page: string },
  tool: ToolEntry,
  sent: unknown,
): Promise<unknown> {
  // On the server Zod trims the query before it checks its length.
  const { query } = Object(sent);
  const parsed = await compileInput(tool.inputSchema)(
    typeof query === "string" ? { ...Object(sent), query: query.trim() } : sent,
  );
  if (parsed.failure) return parsed.failure;
  const input = Object(parsed.input);
  const { settings } = decide(tool, { rules: direct.rules, prefix: manifest.prefix, page });
  const bounds = { maxChars: direct.maxChars, url: direct.url || location.origin + manifest.prefix };
  try {
    const view = viewFor(await snapshotOf(direct, manifest), null);
    switch (tool.name) {
      case "search":
        return search(view, input, { ...bounds, maxResults: Number(settings.maxResults) });
      case "navigation":
        return navigation(view, input, { ...bounds, maxDepth: Number(settings.maxDepth) });
      case "page-content":
        return pageContent(view, input, { ...bounds, page, host: location.host });
      default:
        return contentTypes(view, input, bounds);
    }
  } catch (cause) {
    if (cause instanceof ContentstackError) return { isError: true, error: cause.error };
    throw cause;
  }
}
