"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import Link from "next/link";
import { type ReactNode, useState, useSyncExternalStore } from "react";
import { CONSOLE_PATH } from "@/lib/webmcp/server/console/headers";
import type { Deployment } from "@/lib/webmcp/server/console/page";
import styles from "./shell.module.css";
import { takeOverPage } from "./take-over";

const VIEWS = { Tools: CONSOLE_PATH, Log: `${CONSOLE_PATH}/log` };

// "always": a request that fails at once shows an error, where one paused offline would switch a tool later.
const policy = { retry: false, networkMode: "always" } as const;

const never = (): (() => void) => () => undefined;

interface ShellProps extends Deployment {
  view: keyof typeof VIEWS;
  children: ReactNode;
}

export function Shell({ name, environment, view, children }: ShellProps): ReactNode {
  // The console's own client, so that none of its data outlives it in the site's cache.
  const [client] = useState(
    () => new QueryClient({ defaultOptions: { queries: policy, mutations: policy } }),
  );
  // No header stops a page of the site that is already in a frame from routing here.
  // The server cannot tell, so the view waits for the browser, where its data is fetched anyway.
  const isFramed = useSyncExternalStore(
    never,
    () => window.top !== window.self,
    () => undefined,
  );
  if (isFramed) return <p>The console does not open in a frame.</p>;

  return (
    <div ref={takeOverPage} tabIndex={-1} className={styles.console} lang="en" dir="ltr">
      <header className={styles.bar}>
        <strong>WebMCP console</strong>
        <nav aria-label="Console">
          {Object.entries(VIEWS).map(([label, href]) => (
            <Link key={href} href={href} prefetch={false} aria-current={label === view ? "page" : undefined}>
              {label}
            </Link>
          ))}
        </nav>
        <p>
          <a href="/">{name}</a>
          <span title="The console shows and changes this environment alone">{environment}</span>
        </p>
      </header>
      {/* biome-ignore lint/a11y/useSemanticElements: takeOverPage may have to take the role away */}
      <div role="main" className={styles.main}>
        <QueryClientProvider client={client}>{isFramed === false && children}</QueryClientProvider>
      </div>
    </div>
  );
}
