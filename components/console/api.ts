import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Catalog } from "@/lib/webmcp/server/console/catalog";
import { CONSOLE_PATH } from "@/lib/webmcp/server/console/headers";
import type { LogPage } from "@/lib/webmcp/server/console/log";
import type { Stats } from "@/lib/webmcp/server/console/stats";

export async function ask<Answer>(path: string, init: RequestInit): Promise<Answer> {
  const response = await fetch(`${CONSOLE_PATH}/api/${path}`, init).catch(() => {
    throw new Error("The server could not be reached.");
  });
  if (response.ok) return response.json();
  const failure = await response.json().catch(() => undefined);
  throw new Error(failure?.error?.message ?? `The server answered ${response.status}.`);
}

function useAnswer<Answer>(path: string, refetchOnWindowFocus = false): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => ask<Answer>(path, { signal }),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus,
  });
}

/** Follows what other admins switch. The log is read again only on request, as that costs a pass over it. */
export const useCatalog = (): UseQueryResult<Catalog> => useAnswer("tools", true);
export const useStats = (query: string): UseQueryResult<Stats> => useAnswer(`stats?${query}`);
export const useLog = (query: string): UseQueryResult<LogPage> => useAnswer(`log?${query}`);
