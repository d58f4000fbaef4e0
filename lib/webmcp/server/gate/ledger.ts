import { createHash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { env } from "../../../env";
import { isRecord } from "../../core/unknown";
import { query } from "../query";
import type { Plan } from "./call";
import { type Outcome, refused } from "./outcome";

export const WRITE_LIFETIME = "interval '23 hours'";
/** Time past the handler's limit in which its outcome may still be on its way to the database. */
const GRACE_MS = 5000;
const STORE_ATTEMPTS = 5;

/** A write's place in webmcp_write. */
export interface Entry {
  key: string;
  /** What is asked for, and by whom. */
  fingerprint: string;
}

const sortKeys = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

// Not keyed by the secret: a retry must still find its write after the secret is rotated.
const hash = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts, sortKeys)).digest("hex");

export function entryFor({ call, viewer, sent }: Plan): Entry {
  const owner = [call.visitorId, viewer?.id];
  return {
    key: `${env.environment}:${hash(owner, call.idempotencyKey || randomUUID())}`,
    fingerprint: hash(owner, call.caller.site.key, call.name, sent),
  };
}

/** The answer to a repeat, or undefined if no write has this key. */
export async function replay({ key, fingerprint }: Entry): Promise<Outcome | undefined> {
  const [row] = await query<{ fingerprint: string; status: number | null; body: string; running: boolean }>(
    `WITH expired AS (DELETE FROM webmcp_write WHERE key = $1 AND deadline < now() - ${WRITE_LIFETIME})
     SELECT fingerprint, status, body, deadline > now() AS running FROM webmcp_write
     WHERE key = $1 AND deadline >= now() - ${WRITE_LIFETIME}`,
    [key],
  );
  if (!row) return undefined;
  if (row.fingerprint !== fingerprint) return refused("conflict", { reason: "other_input" });
  if (row.status === null) {
    return row.running
      ? refused("conflict", { reason: "running", retryAfter: 1 })
      : refused("outcome_unknown");
  }
  return {
    status: row.status,
    body: row.body,
    code: row.status === 200 ? undefined : JSON.parse(row.body).error.code,
  };
}

/** Takes the key and spends the token in one step. Of any number of racing calls, one gets true. */
export async function claim(
  { key, fingerprint }: Entry,
  timeoutMs: number,
  tokenId?: string,
): Promise<boolean> {
  const rows = await query(
    `INSERT INTO webmcp_write (key, fingerprint, token, deadline)
     VALUES ($1, $2, $3, now() + make_interval(secs => $4)) ON CONFLICT DO NOTHING RETURNING 1`,
    [key, fingerprint, tokenId, (timeoutMs + GRACE_MS) / 1000],
  );
  return rows.length > 0;
}

/** Records how a write ended. One that was cut short may be half done, so its outcome is unknown. */
export async function store({ key }: Entry, outcome: Outcome): Promise<void> {
  const { status, body } = outcome.status === 499 ? refused("outcome_unknown") : outcome;
  for (let attempt = 1; attempt <= STORE_ATTEMPTS; attempt += 1) {
    try {
      await query("UPDATE webmcp_write SET status = $2, body = $3 WHERE key = $1", [key, status, body]);
      return;
    } catch {
      await sleep(attempt * 1000, undefined, { ref: false });
    }
  }
}
