"use client";

import { useWebMcpTool } from "./use-webmcp-tool";

export interface WebMcpContextProps {
  /** The tool is called `get-<name>`. */
  name: string;
  description?: string;
  /** Any JSON value. It is public to whoever has the page. */
  data: unknown;
}

/** Offers a page's own data as a read-only tool, for as long as it is rendered. */
export function WebMcpContext({ name, description, data }: WebMcpContextProps): null {
  useWebMcpTool({
    name: `get-${name}`,
    description: description ?? `Gives this page's ${name.replace(/[-_]/g, " ")}.`,
    annotations: { readOnlyHint: true },
    execute: () => data,
  });
  return null;
}
