import { getViewer } from "../../viewer";
import { callerOf } from "../caller";
import { runCall } from "../gate";
import { refused } from "../gate/outcome";
import { switchesTag } from "../switches";
import { readJson } from "./body";
import { readNonce } from "./nonce";
import { isForeignOrigin } from "./origin";
import { respond } from "./respond";
import { visitorIdIn } from "./visitor";

/** `POST <apiBasePath>/<tool>`: a call from a page, made natively or through the bridge. */
export async function handlePageCall(request: Request, name: string): Promise<Response> {
  const { headers } = request;
  const visitorId = visitorIdIn(headers);
  const nonce = visitorId ? readNonce(headers.get("x-webmcp-nonce"), visitorId) : undefined;
  const caller = callerOf(request, nonce?.page ?? "/");

  if (!caller.site.enabled) return respond(refused("tool_not_found"));
  if (isForeignOrigin(headers, caller)) return respond(refused("forbidden_origin"));
  if (!visitorId || nonce?.site !== caller.site.key) return respond(refused("invalid_nonce"));

  const outcome = await runCall({
    channel: headers.get("x-webmcp-channel") === "bridge" ? "bridge" : "page",
    name,
    request,
    caller,
    page: nonce.page,
    visitorId,
    viewer: () => getViewer(headers),
    input: () => readJson(request),
    consent: headers.get("x-webmcp-consent"),
    confirmToken: headers.get("x-webmcp-confirm"),
    idempotencyKey: headers.get("idempotency-key"),
  });
  const tag = switchesTag();
  return respond(outcome, tag ? { "x-webmcp-switches": tag } : undefined);
}
