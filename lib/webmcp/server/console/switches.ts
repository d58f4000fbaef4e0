import { z } from "zod";
import { env } from "../../../env";
import { keysOf } from "../../core/advertised";
import { suggest } from "../../core/nearest";
import { pageTools } from "../../core/page-tools";
import type { Viewer } from "../../core/viewer";
import { getRegistry } from "../registry";
import { runStatement } from "./database";
import { badRequest, requireInput } from "./input";

/** A tool name or provider key that is switched off. */
export interface Switch {
  key: string;
  /** The id of the viewer who did it, and when. */
  by: string;
  at: string;
}

const change = z.strictObject({ key: z.string().regex(/^[^\0]{1,255}$/), enabled: z.boolean() });
export type Change = z.output<typeof change>;

/** Straight from the database: what an admin has just changed may not have reached this instance's gate. */
export async function listSwitches(): Promise<Switch[]> {
  const rows = await runStatement<{ key: string; by: string; at: Date }>(
    "SELECT key, created_by AS by, created_at AS at FROM webmcp_switch WHERE environment = $1 ORDER BY key",
    [env.environment],
  );
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

/** Only "off" is ever stored, so no switch can turn on what the settings turn off. */
export async function setSwitch(given: unknown, viewer: Viewer): Promise<void> {
  const { key, enabled } = requireInput(change, given);
  const values = [env.environment, key];
  if (enabled) {
    await runStatement("DELETE FROM webmcp_switch WHERE environment = $1 AND key = $2", values);
    return;
  }
  const known = [...(await getRegistry()).values(), ...pageTools].flatMap(keysOf);
  if (!known.includes(key)) throw badRequest(`There is no such tool or provider key.${suggest(key, known)}`);
  await runStatement(
    "INSERT INTO webmcp_switch (environment, key, created_by) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    [...values, viewer.id],
  );
}
