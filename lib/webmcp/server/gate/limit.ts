import { admit } from "../limits";
import type { Call } from "./call";

/** Pages and remote clients have a site allowance each, so that neither starves the other. People have none. */
export function isWithinLimits({ channel, caller: { site, clientHash } }: Call): Promise<boolean> {
  const { perClient, perSite } = site.rateLimit;
  if (channel === "form") return admit({ key: `form:${clientHash}`, limit: perClient });
  return admit(
    { key: `client:${clientHash}`, limit: perClient },
    { key: `site:${site.key}:${channel === "mcp" ? "remote" : "page"}`, limit: perSite },
  );
}
