import { recent } from "../recent";
import { isCurrent, readToken, signToken } from "../signing";

const LIFETIME_MS = 10 * 60_000;

export interface NonceClaim {
  site: string;
  page: string;
}

/** A nonce is stored nowhere: its signature binds it to a site, a page and a visitor. */
export function mintNonce(
  { site, page }: NonceClaim,
  visitorId: string,
): { nonce: string; expiresAt: number } {
  const expiresAt = Date.now() + LIFETIME_MS;
  return { nonce: signToken("nonce", site + page, expiresAt, visitorId), expiresAt };
}

function verify(nonce: string | null, visitorId: string): NonceClaim | undefined {
  const claim = readToken("nonce", nonce, visitorId);
  if (claim === undefined) return undefined;
  const slash = claim.indexOf("/");
  return { site: claim.slice(0, slash), page: claim.slice(slash) };
}

const verified = recent<NonceClaim | undefined>();

export function readNonce(nonce: string | null, visitorId: string): NonceClaim | undefined {
  return isCurrent(nonce) ? verified(`${visitorId} ${nonce}`, () => verify(nonce, visitorId)) : undefined;
}
