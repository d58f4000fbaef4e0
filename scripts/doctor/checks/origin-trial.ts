import { z } from "zod";
import { isLoopback } from "../address";
import { ok, Problem, type Verdict, warn } from "../finding";
import type { Page } from "../page";
import { parseJson } from "../probe";

const FEATURE = "WebMCP";
const NOTICE_MS = 14 * 24 * 60 * 60 * 1000;
/** A token is a version byte, a 64-byte signature, a 4-byte length, and then JSON. */
const PAYLOAD_AT = 69;

const claims = z.object({
  origin: z.url(),
  feature: z.string(),
  expiry: z.int().min(0).max(1e11),
  isSubdomain: z.boolean().optional(),
  isThirdParty: z.boolean().optional(),
});
type Claims = z.output<typeof claims>;

function decode(token: string): Claims | undefined {
  return claims.safeParse(parseJson(Buffer.from(token, "base64").subarray(PAYLOAD_AT).toString())).data;
}

function isFor({ origin, isSubdomain }: Claims, url: URL): boolean {
  const own = new URL(origin);
  const isBelow = own.protocol === url.protocol && url.host.endsWith(`.${own.host}`);
  return own.origin === url.origin || (isSubdomain === true && isBelow);
}

const dayOf = ({ expiry }: Claims): string => new Date(expiry * 1000).toISOString().slice(0, 10);

function faultOf(token: Claims | undefined, url: URL): string | undefined {
  if (!token) return "A token cannot be read: it may have been cut short.";
  if (token.feature !== FEATURE) return `A token is for the feature ${token.feature}, not ${FEATURE}.`;
  if (!isFor(token, url)) return `A token is for ${token.origin}, not ${url.origin}.`;
  if (token.isThirdParty) return "A token is a third-party one, which does not count in the page itself.";
  if (token.expiry * 1000 <= Date.now()) return `A token expired on ${dayOf(token)}.`;
  return undefined;
}

/** Reads what the tokens claim. Only the browser checks their signatures. */
export function checkOriginTrial({ url, headers, tokens: inPage }: Page): Verdict {
  const tokens = [...inPage, ...(headers.get("origin-trial")?.split(",") ?? [])].map(decode);
  const fix = `Get a ${FEATURE} token for ${url.origin} at https://developer.chrome.com/origintrials, and set originTrialToken in webmcp.config.ts.`;

  const [valid] = tokens
    .flatMap((token) => (token && !faultOf(token, url) ? token : []))
    .sort((a, b) => b.expiry - a.expiry);
  if (valid) {
    const message = `The token is for this origin, and expires on ${dayOf(valid)}.`;
    return valid.expiry * 1000 - Date.now() < NOTICE_MS ? warn(message, fix) : ok(message);
  }
  const message = tokens.map((token) => faultOf(token, url)).join(" ") || "The page has no token.";
  if (isLoopback(url)) return warn(message, "On this machine, start Chrome with --enable-features=WebMCP.");
  throw new Problem(message, fix);
}
