// The copy's rows. Each function is one statement, and all times are the database's, which instances share.
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { QueryResultRow } from "pg";
import { getPool } from "../../../../../db/pool";
import { env } from "../../../../../env";
import type { Document } from "../document";
import type { Guards } from "../pages";
import { type Access, accessOf } from "./narrow";

/** In place of an entry's uid: anything may have changed. */
export const EVERYTHING = "*";

/** Ages are in milliseconds, and Infinity for what has never happened. */
export interface State {
  version: string | null;
  listingAge: number;
  failure: string | null;
  failureAge: number;
  isLeased: boolean;
  /** Of the changes that the snapshot lacks. */
  pending: Access[];
  /** A webhook has asked for a listing. */
  isOutdated: boolean;
}

export interface Change {
  uid: string;
  readAt: string;
  /** null: it is not published. A string: it could not be read, for this reason. */
  document: Document | string | null;
}

const LEASE = "interval '30 seconds'";

async function query<Row extends QueryResultRow>(text: string, ...values: unknown[]): Promise<Row[]> {
  return (await getPool().query<Row>(text, values)).rows;
}

/** A large site's snapshot has tens of megabytes, which may take longer than the pool allows a statement. */
async function transfer(text: string, ...values: unknown[]): Promise<QueryResultRow[]> {
  const statement = { text, values, query_timeout: 120_000 };
  return (await getPool().query(statement)).rows;
}

const pack = (data: Uint8Array | string): Promise<Buffer> => promisify(gzip)(data, { level: 1 });
const unpack = promisify(gunzip);
const ageOf = (column: string): string =>
  `coalesce(extract(epoch FROM now() - ${column})::float8 * 1000, 'Infinity')`;

/** As text, which keeps the microseconds. */
export async function databaseTime(): Promise<string> {
  return String((await query("SELECT clock_timestamp()::text AS now"))[0]?.now);
}

export async function readState(key: string): Promise<State | undefined> {
  const [state] = await query<State>(
    `SELECT version, failure, ${ageOf("listed_at")} AS "listingAge", ${ageOf("failed_at")} AS "failureAge",
       lease_ends_at > now() AS "isLeased", changes.*
     FROM webmcp_contentstack_copy, LATERAL (
       SELECT coalesce(json_agg(access::json ORDER BY uid) FILTER (WHERE uid <> $2), '[]') AS pending,
         count(*) FILTER (WHERE uid = $2) > 0 AS "isOutdated"
       FROM webmcp_contentstack_change WHERE key = $1 AND NOT applied AND read_at > coalesce(listed_at, '-infinity')
     ) changes
     WHERE key = $1`,
    key,
    EVERYTHING,
  );
  return state;
}

export async function readSnapshot(
  key: string,
): Promise<{ version: string; parts: string[]; bytes: Uint8Array }> {
  const [row] = await transfer(
    "SELECT version, parts, snapshot FROM webmcp_contentstack_copy WHERE key = $1",
    key,
  );
  return { version: row?.version, parts: row?.parts, bytes: await unpack(row?.snapshot) };
}

export async function readListing(key: string): Promise<Document[]> {
  const [row] = await transfer("SELECT listing FROM webmcp_contentstack_copy WHERE key = $1", key);
  return JSON.parse(String(await unpack(row?.listing)));
}

/** Takes the lease if it is free, or extends it if `writer` has it. */
export async function lease(key: string, writer: string): Promise<boolean> {
  const rows = await query(
    `INSERT INTO webmcp_contentstack_copy AS copy (key, environment, writer, lease_ends_at)
     VALUES ($1, $2, $3, now() + ${LEASE})
     ON CONFLICT (key) DO UPDATE SET writer = $3, lease_ends_at = excluded.lease_ends_at
     WHERE copy.writer = $3 OR copy.lease_ends_at <= now() RETURNING 1`,
    key,
    env.environment,
    writer,
  );
  return rows.length > 0;
}

/** Also drops the copies that earlier deploys left behind. */
export async function release(key: string, writer: string): Promise<void> {
  await query(
    `WITH unused AS (
       DELETE FROM webmcp_contentstack_copy WHERE environment = $3 AND key <> $1 AND lease_ends_at < now() - interval '1 day'
     )
     UPDATE webmcp_contentstack_copy SET writer = NULL, lease_ends_at = now() WHERE key = $1 AND writer = $2`,
    key,
    writer,
    env.environment,
  );
}

export async function recordFailure(key: string, reason: string): Promise<void> {
  await query(
    "UPDATE webmcp_contentstack_copy SET failure = $2, failed_at = now() WHERE key = $1",
    key,
    reason,
  );
}

/** The read that began last wins, in whatever order they arrive. */
export async function recordChange(key: string, { uid, readAt, document }: Change): Promise<void> {
  await query(
    `WITH copy AS (
       INSERT INTO webmcp_contentstack_copy (key, environment, lease_ends_at) VALUES ($1, $6, now()) ON CONFLICT DO NOTHING
     )
     INSERT INTO webmcp_contentstack_change AS old (key, uid, read_at, document, access) VALUES ($1, $2, $3, $4, $5)
     ON CONFLICT (key, uid) DO UPDATE SET read_at = $3, document = $4,
       access = $5, applied = old.applied AND old.document = $4
     WHERE old.read_at < $3`,
    key,
    uid,
    readAt,
    JSON.stringify(document),
    JSON.stringify(accessOf(uid, document)),
    env.environment,
  );
}

/** The changes that were read after a listing began: the given one, or else the stored one. */
export async function readChanges(key: string, listedAt: string | undefined): Promise<Change[]> {
  return query<Change>(
    `SELECT uid, read_at::text AS "readAt", document FROM webmcp_contentstack_change JOIN webmcp_contentstack_copy USING (key)
     WHERE key = $1 AND uid <> $3 AND read_at > coalesce($2, listed_at)`,
    key,
    listedAt,
    EVERYTHING,
  ).then((rows) => rows.map((row) => ({ ...row, document: JSON.parse(String(row.document)) })));
}

export interface Update {
  version: string;
  /** Left out when the stored one has this version. */
  snapshot?: Uint8Array;
  parts: string[];
  listing?: { documents: Document[]; startedAt: string };
  changes: Change[];
}

/** Writes all of an update or, if the lease has gone to another writer, none of it. */
export async function save(
  key: string,
  writer: string,
  { version, snapshot, parts, listing, changes }: Update,
): Promise<boolean> {
  const rows = await transfer(
    `WITH saved AS (
       UPDATE webmcp_contentstack_copy SET version = $3, snapshot = coalesce($4, snapshot), listing = coalesce($5, listing),
         parts = $9, listed_at = coalesce($6, listed_at), failed_at = CASE WHEN $6 IS NULL THEN failed_at END
       WHERE key = $1 AND writer = $2 RETURNING listed_at
     ), overtaken AS (
       DELETE FROM webmcp_contentstack_change USING saved WHERE key = $1 AND read_at <= listed_at
     ), done AS (
       UPDATE webmcp_contentstack_change SET applied = true FROM saved
       WHERE key = $1 AND read_at > listed_at AND (uid, document) IN (SELECT * FROM unnest($7::text[], $8::text[]))
     )
     SELECT 1 FROM saved`,
    key,
    writer,
    version,
    snapshot && (await pack(snapshot)),
    listing && (await pack(JSON.stringify(listing.documents))),
    listing?.startedAt,
    changes.map(({ uid }) => uid),
    changes.map(({ document }) => JSON.stringify(document)),
    parts,
  );
  return rows.length > 0;
}

export async function readGuards(siteId: string): Promise<Guards> {
  const [row] = await query("SELECT guards FROM webmcp_contentstack_guards WHERE site = $1", siteId);
  return JSON.parse(row?.guards ?? "{}");
}

export async function saveGuards(siteId: string, guards: Guards): Promise<void> {
  await query(
    "INSERT INTO webmcp_contentstack_guards (site, guards) VALUES ($1, $2) ON CONFLICT (site) DO UPDATE SET guards = $2",
    siteId,
    JSON.stringify(guards),
  );
}
