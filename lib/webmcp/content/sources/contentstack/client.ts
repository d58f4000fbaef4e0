import { isRecord } from "../../../core/unknown";
import { fold } from "../../tree";
import { allows } from "../../visibility";
import { connect } from "./api";
import { ContentstackError, logged } from "./failure";
import { pathOf } from "./fields";
import { type CdaQuery, paramsOf } from "./query";
import { getEntries, getEntry } from "./requests";
import { restrictionOf } from "./restriction";
import type { Entry, Stack } from "./stack";

export type CdaEntry<Fields> = Fields & { uid: string };

export interface CdaClient {
  entries<Fields = Record<string, unknown>>(
    type: string,
    query?: CdaQuery<Fields>,
  ): Promise<CdaEntry<Fields>[]>;
  /** Undefined if it is not published or may not be read: the two look alike. */
  entry<Fields = Record<string, unknown>>(type: string, uid: string): Promise<CdaEntry<Fields> | undefined>;
}

interface Reader {
  groups: readonly string[];
  signal?: AbortSignal;
  /** A page has the restrictions of those above it too, which only the site's snapshot knows. */
  readablePages?(): Promise<(uid: string) => boolean>;
}

/** Typed queries on the listed content types. References stay bare uids, so no other entry comes along. */
export function cdaClient(stack: Stack, { groups, signal, readablePages }: Reader): CdaClient {
  function mayRead(record: unknown): boolean {
    const { restriction } = restrictionOf(record, stack);
    return !restriction || (!restriction.hidden && allows(fold([restriction]), groups, Date.now()));
  }

  /** Blocks and groups may have restrictions of their own. */
  const withoutRestricted = (_key: string, value: unknown): unknown => {
    if (Array.isArray(value))
      return value.filter(
        (item) => item !== undefined && !(isRecord(item) && Object.keys(item).length === 0),
      );
    return isRecord(value) && !mayRead(value) ? undefined : value;
  };

  async function run<Fields>(type: string, fetch: () => Promise<Entry[]>): Promise<CdaEntry<Fields>[]> {
    if (!stack.contentTypes.includes(type)) {
      throw new Error("createCdaClient reads only the types in content.contentTypes. Add this one there.");
    }
    const entries = await fetch().catch((cause) => {
      throw cause instanceof ContentstackError ? logged(cause, "malformed") : cause;
    });
    const isPageReadable = entries.some(({ url }) => pathOf(url)) ? await readablePages?.() : undefined;
    const readable = entries.filter(
      (entry) => mayRead(entry) && (!pathOf(entry.url) || (isPageReadable?.(entry.uid) ?? true)),
    );
    return JSON.parse(JSON.stringify(readable), withoutRestricted);
  }

  return {
    entries: (type, query = {}) =>
      run(
        type,
        async () => (await getEntries(await connect(stack, signal), stack, type, paramsOf(query))).entries,
      ),
    async entry<Fields>(type: string, uid: string) {
      const fetch = async (): Promise<Entry[]> =>
        [(await getEntry(await connect(stack, signal), stack, type, uid)) ?? []].flat();
      return (await run<Fields>(type, fetch))[0];
    },
  };
}
