"use client";

import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { exposeGlobal } from "@/lib/webmcp/browser/global";
import { createRuntime } from "@/lib/webmcp/browser/runtime";
import type { Manifest } from "@/lib/webmcp/core/manifest";
import { cleanPath } from "@/lib/webmcp/core/paths";
import { RuntimeContext } from "./runtime-context";
import { useWidget } from "./widget/trigger";

// The bundler drops a require with its branch, whereas it builds what a lazy import names.
const Inspector: () => ReactNode =
  process.env.NODE_ENV === "development" ? require("./inspector/inspector").Inspector : undefined;

export interface WebMcpProviderProps {
  /** From `await getManifest()`. */
  manifest: Manifest;
  /** Any text that changes with who is signed in, and is unset for an anonymous visitor. */
  viewerKey?: string | null;
  /** What navigate-to uses in place of the Next.js router. */
  navigate?(href: string): unknown;
  children?: ReactNode;
}

/** Hands the site's tools to the browser's agent. It makes no request until a tool is called. */
export function WebMcpProvider({ manifest, viewerKey, navigate, children }: WebMcpProviderProps): ReactNode {
  const [runtime] = useState(() => createRuntime(manifest));
  const page = cleanPath(usePathname());
  const { push } = useRouter();
  const [widget, setAsked] = useWidget(manifest);

  // Layout effects, so that the tools are right before any child's effect can call one.
  useLayoutEffect(() => {
    runtime.update({ manifest, page, viewerKey, navigate: navigate ?? push });
  }, [runtime, manifest, page, viewerKey, navigate, push]);

  useLayoutEffect(() => {
    const hideGlobal = exposeGlobal(runtime, () => setAsked(true));
    return () => {
      hideGlobal();
      runtime.update({ page: "" });
    };
  }, [runtime, setAsked]);

  return (
    <RuntimeContext value={runtime}>
      {manifest.originTrialToken && <meta httpEquiv="origin-trial" content={manifest.originTrialToken} />}
      {children}
      {widget}
      {process.env.NODE_ENV === "development" && <Inspector />}
    </RuntimeContext>
  );
}
