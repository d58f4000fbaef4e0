"use client";

import {
  type QueryClient,
  type QueryKey,
  type UseMutationOptions,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { useEffect } from "react";
import type { Runtime } from "@/lib/webmcp/browser/types";
import { type Failure, isFailure } from "@/lib/webmcp/core/failure";
import type { ToolDefinition } from "@/lib/webmcp/core/tool";
import { useRuntime } from "./runtime-context";
import { useRuntimeValue } from "./use-runtime-value";

type InputOf<Tool> = Tool extends ToolDefinition<string, infer Given> ? Given : never;
type ResultOf<Tool extends ToolDefinition> = Exclude<Awaited<ReturnType<Tool["execute"]>>, Failure>;

/** A call's failure, as React Query's `error`. */
export class ToolCallError extends Error {
  readonly code: string;

  constructor(readonly details: Failure["error"]) {
    super(details.message);
    this.code = details.code;
  }
}

async function callTool<Result>(
  runtime: Runtime,
  name: string,
  input: unknown,
  signal?: AbortSignal,
): Promise<Result> {
  // A signed-in viewer's tools may still be on their way.
  await runtime.settled;
  const result = await runtime.call(name, input, { signal });
  if (isFailure(result)) throw new ToolCallError(result.error);
  // The gate sends what `execute` returned, as JSON.
  return result as Result;
}

const connected = new WeakMap<QueryClient, Runtime>();

/** Lasts as long as the client, and not the component: what is cached for another page goes stale too. */
function connect({ listeners }: Runtime, held: WeakRef<QueryClient>): void {
  listeners.add(function invalidate(call) {
    const client = held.deref();
    if (!client) listeners.delete(invalidate);
    for (const queryKey of call?.tool.invalidates ?? []) client?.invalidateQueries({ queryKey });
  });
}

/** Lets calls refresh the queries that their tool `invalidates`. The two hooks below include it. */
export function useToolInvalidation(): void {
  const runtime = useRuntime();
  const client = useQueryClient();
  useEffect(() => {
    if (connected.get(client) === runtime) return;
    connected.set(client, runtime);
    connect(runtime, new WeakRef(client));
  }, [runtime, client]);
}

/**
 * Reads through a tool: `useToolQuery<typeof tool>("name", input)`, with the tool from an `import type`.
 * The query's key starts with the tool's name, or with `queryKey` if you give one.
 */
export function useToolQuery<Tool extends ToolDefinition>(
  name: Tool["name"],
  input?: InputOf<Tool>,
  options: Omit<UseQueryOptions<ResultOf<Tool>, ToolCallError>, "queryKey" | "queryFn"> & {
    queryKey?: QueryKey;
  } = {},
): UseQueryResult<ResultOf<Tool>, ToolCallError> {
  const runtime = useRuntime();
  const viewerKey = useRuntimeValue(runtime, () => runtime.viewerKey ?? null, null);
  useToolInvalidation();
  return useQuery({
    // The call itself retries whatever is worth it.
    retry: false,
    ...options,
    queryKey: [...(options.queryKey ?? [name]), input ?? {}, { tool: name, viewerKey }],
    queryFn: ({ signal }) => callTool<ResultOf<Tool>>(runtime, name, input, signal),
  });
}

/** Writes through a tool, with the same confirmation and safe retries that an agent's call gets. */
export function useToolMutation<Tool extends ToolDefinition>(
  name: Tool["name"],
  options: Omit<
    UseMutationOptions<ResultOf<Tool>, ToolCallError, InputOf<Tool>>,
    "mutationFn" | "retry"
  > = {},
): UseMutationResult<ResultOf<Tool>, ToolCallError, InputOf<Tool>> {
  const runtime = useRuntime();
  useToolInvalidation();
  // A retry by React Query would carry a new idempotency key, and so could write twice.
  return useMutation({
    ...options,
    retry: false,
    mutationFn: (input) => callTool<ResultOf<Tool>>(runtime, name, input),
  });
}
