"use client";

import { useLayoutEffect, useRef } from "react";
import { type CustomTool, describeTool, registerCustomTools } from "@/lib/webmcp/browser/custom";
import { useRuntime } from "./runtime-context";

/** Offers a tool while the component is mounted. Its `execute` is always the latest render's. */
export function useWebMcpTool<Input = Record<string, unknown>>(tool: CustomTool<Input>): void {
  const runtime = useRuntime();
  const latest = useRef(tool);
  const registered = useRef<{ signature: string; controller: AbortController }>(undefined);

  useLayoutEffect(() => {
    latest.current = tool;
    let isCurrent = true;

    // An inline schema is a new object on each render, so what counts is what agents are told.
    async function register(): Promise<void> {
      const signature = JSON.stringify(await describeTool(tool));
      if (!isCurrent || signature === registered.current?.signature) return;
      registered.current?.controller.abort();
      const controller = new AbortController();
      registered.current = { signature, controller };
      const live: CustomTool<Input> = {
        ...tool,
        get input() {
          return latest.current.input;
        },
        execute: (input, context) => latest.current.execute(input, context),
      };
      registerCustomTools(runtime, [live], { signal: controller.signal }).catch(reportError);
    }

    runtime.track(register()).catch(reportError);
    return () => {
      isCurrent = false;
    };
  }, [runtime, tool]);

  useLayoutEffect(
    () => () => {
      registered.current?.controller.abort();
      registered.current = undefined;
    },
    [],
  );
}
