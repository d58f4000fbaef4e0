// Contentstack as the server's routes and tools meet it. The rest is in content/sources/contentstack.
import { env } from "../../env";
import { loadView } from "../content/load";
import { type CdaClient, cdaClient } from "../content/sources/contentstack/client";
import { usesContentstack } from "../content/sources/contentstack/stack";
import { pageIn } from "../content/visibility";
import type { ToolContext } from "../core/tool";
import { getSite, settings } from "./settings";
import { digest, isSameSecret } from "./signing";

const answer = (status: number, message: string): Response => Response.json({ message }, { status });

/** With no CONTENTSTACK_WEBHOOK_SECRET set, nobody gets in. */
export async function handleWebhook(request: Request): Promise<Response> {
  if (!settings.sites.some(usesContentstack)) return answer(404, "No site reads from Contentstack.");
  const secret = env.contentstackWebhookSecret;
  const given = request.headers.get("x-webhook-secret") ?? "";
  // Digests have one length, so the time does not tell the secret's either.
  if (!secret || !isSameSecret(digest("webhook", given), digest("webhook", secret))) {
    return answer(401, "Send the header X-Webhook-Secret with the value of CONTENTSTACK_WEBHOOK_SECRET.");
  }
  const body: unknown = await request.json().catch(() => undefined);
  if (body === undefined) return answer(400, "The body is not JSON.");
  const { acceptWebhook } = await import("../content/sources/contentstack/proxy/webhook");
  return (await acceptWebhook(settings.sites, body))
    ? answer(200, "Recorded.")
    : answer(503, "The change could not be read or stored. See the server's log, and send it again.");
}

/** Queries the stack for what a viewer may read. Pass a tool's context; the default is an anonymous visitor. */
export function createCdaClient(
  context: Partial<Pick<ToolContext, "site" | "viewer" | "signal">> = {},
): CdaClient {
  const { site = getSite(), viewer = null, signal } = context;
  if (!usesContentstack(site)) {
    throw new Error(
      `createCdaClient needs content.source "contentstack", which the site "${site.key}" lacks.`,
    );
  }
  return cdaClient(
    { ...site.content, credentials: env.contentstack },
    {
      groups: viewer?.groups ?? [],
      signal,
      async readablePages() {
        const view = await loadView(site, viewer);
        return (uid) => pageIn(view, view.snapshot.byId(uid)) !== undefined;
      },
    },
  );
}
