import { createHmac, createSecretKey, hkdfSync, type KeyObject, timingSafeEqual } from "node:crypto";
import { env } from "../../env";

const keys = new Map<string, KeyObject>();

/** A key for one purpose in one environment: what a preview signs, production does not accept. */
export function deriveKey(purpose: string): KeyObject {
  let key = keys.get(purpose);
  if (!key) {
    key = createSecretKey(Buffer.from(hkdfSync("sha256", env.secret, env.environment, purpose, 32)));
    keys.set(purpose, key);
  }
  return key;
}

/** A keyed hash of 128 bits, in hex. */
export function digest(purpose: string, text: string): string {
  return createHmac("sha256", deriveKey(purpose)).update(text).digest("hex").slice(0, 32);
}

/** Compares secrets in a time that does not tell how much of one was right. */
export function isSameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** A token that carries `claim` until `expiresAt`, and is valid only beside the same `boundTo`. */
export function signToken(purpose: string, claim: string, expiresAt: number, boundTo: string): string {
  const payload = `${expiresAt}.${Buffer.from(claim).toString("base64url")}`;
  return `${payload}.${digest(purpose, `${payload} ${boundTo}`)}`;
}

/** Whether a token's time has yet to run out. It may still be forged. */
export const isCurrent = (token?: string | null): boolean => Number.parseInt(token ?? "", 10) > Date.now();

/** The claim of a token that is genuine, unexpired and bound to `boundTo`. */
export function readToken(
  purpose: string,
  token: string | null | undefined,
  boundTo: string,
): string | undefined {
  const [, payload, claim = "", signature = ""] = /^(\d+\.([\w-]*))\.(\w+)$/.exec(token ?? "") ?? [];
  if (!isCurrent(payload)) return undefined;
  if (!isSameSecret(signature, digest(purpose, `${payload} ${boundTo}`))) return undefined;
  return Buffer.from(claim, "base64url").toString();
}
