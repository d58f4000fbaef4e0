import type { Grant } from "../../core/manifest";
import { cleanPath } from "../../core/paths";
import { invalidInput } from "../../core/schema/validate";
import { recordOf } from "../../core/unknown";
import { getViewer } from "../../viewer";
import { callerOf } from "../caller";
import { failed, outcomeOf, Refusal, refused } from "../gate/outcome";
import { identify } from "../gate/viewer";
import { looseLimit } from "../limits/loose";
import { listTools } from "../offers";
import { getRegistry } from "../registry";
import { getSite } from "../settings";
import { getSwitches, switchesTag } from "../switches";
import { readJson } from "./body";
import { mintNonce } from "./nonce";
import { isForeignOrigin } from "./origin";
import { respond } from "./respond";
import { newVisitorId, visitorCookie, visitorIdIn } from "./visitor";

const MAX_PATH_BYTES = 2048;
const countMint = looseLimit();

async function readPage(request: Request): Promise<string> {
  const { path = "/" } = recordOf(await readJson(request));
  if (typeof path === "string" && path.startsWith("/")) {
    const page = cleanPath(path);
    if (Buffer.byteLength(page) <= MAX_PATH_BYTES) return page;
  }
  throw new Refusal(failed(400, invalidInput([{ path: "path", rule: "format" }])));
}

async function grant(request: Request): Promise<Response> {
  const { headers } = request;
  if (!getSite().enabled) return respond(refused("tool_not_found"));
  const page = await readPage(request);
  const caller = callerOf(request, page);
  const { site } = caller;
  if (!site.enabled) return respond(refused("tool_not_found"));
  if (isForeignOrigin(headers, caller)) return respond(refused("forbidden_origin"));
  countMint(caller);

  const [viewer, switches] = await Promise.all([identify(() => getViewer(headers)), getSwitches()]);
  const known = visitorIdIn(headers);
  const visitorId = known ?? newVisitorId();
  // The names of tools that need `access` stay unknown to others, on or off.
  const restricted = [...(await getRegistry()).values()]
    .filter((tool) => tool.access)
    .map((tool) => tool.name);
  const off = Object.entries(switches.tools).filter(([key]) => !restricted.includes(key));
  const answer: Grant = {
    ...mintNonce({ site: site.key, page }, visitorId),
    switchesTag: switchesTag(),
    tools: await listTools({ site, page, viewer, switches }),
    switches: off.length > 0 ? { ...switches, tools: Object.fromEntries(off) } : undefined,
  };
  const cookie = known ? undefined : { "set-cookie": visitorCookie(visitorId, headers) };
  return respond({ status: 200, body: JSON.stringify(answer) }, cookie);
}

/** `POST <apiBasePath>`: a nonce, and this viewer's tools on this page. */
export function handleGrant(request: Request): Promise<Response> {
  return grant(request).catch((thrown) => respond(outcomeOf(thrown)));
}
