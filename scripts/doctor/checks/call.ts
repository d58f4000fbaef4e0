import { z } from "zod";
import { ok, Problem, type Verdict, warn } from "../finding";
import type { Probe } from "../probe";
import { harmlessTool, toolShape } from "../tools";
import { unexpected } from "../unexpected";

const grantShape = z.object({ nonce: z.string().regex(/^[!-~]+$/), tools: z.array(toolShape) });

export const NOTHING_TO_CALL = warn(
  "No tool was called: none is read-only and needs neither input nor consent.",
  "Leave get-site-info on, so that the doctor can make a call.",
);

/** Asks for a nonce and calls a read-only tool, with the headers that the page would send. */
export async function checkCall(probe: Probe, url: URL, apiBasePath: string): Promise<Verdict> {
  const headers = { origin: url.origin, "sec-fetch-site": "same-origin" };
  const minted = await probe(apiBasePath, { body: { path: url.pathname }, headers });
  const grant = grantShape.safeParse(minted.json).data;
  if (!grant)
    throw unexpected(minted, "Keep withWebMcp in next.config.ts, and let the proxy pass this path on.");
  const cookie = minted.headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
  if (!cookie)
    throw new Problem(`${minted.asked} set no cookie.`, "Let the proxy or CDN pass on Set-Cookie.");

  const tool = harmlessTool(grant.tools);
  if (!tool) return NOTHING_TO_CALL;
  const answer = await probe(`${apiBasePath}/${encodeURIComponent(tool.name)}`, {
    body: {},
    headers: { ...headers, cookie, "x-webmcp-nonce": grant.nonce },
  });
  // 422 is the tool's own refusal, so it ran.
  if ([200, 422].includes(answer.status) && answer.json !== undefined) return ok(`${tool.name} answered.`);
  throw unexpected(answer, "Let the proxy pass on every path below the API's, and read the server's log.");
}
