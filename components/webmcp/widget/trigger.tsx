// Every page carries this file, so each byte counts. The rest of the widget loads on the click.
import { type CSSProperties, type ReactNode, useLayoutEffect, useState } from "react";
import type { Manifest } from "@/lib/webmcp/core/manifest";

/** With no z-index, so that the site's own banners and menus lie above it. */
const style: CSSProperties = {
  position: "fixed",
  right: 12,
  bottom: 12,
  padding: "6px 12px",
  border: "1px solid #888",
  borderRadius: 16,
  background: "Canvas",
  color: "CanvasText",
  font: "13px/18px system-ui",
};

/** What the provider renders for the bridge, and how to say that the visitor has opted in. */
export function useWidget({ widget, words }: Manifest): [ReactNode, (isAsked: true) => void] {
  const [isAsked, setAsked] = useState(false);
  const [loaded, setLoaded] = useState<ReactNode>();
  const load = (click?: unknown): unknown =>
    import("./widget").then(({ renderWidget }) => setLoaded(renderWidget(style, click)));

  useLayoutEffect(() => {
    if (new URLSearchParams(location.search).has("webmcp")) setAsked(true);
    try {
      if (isAsked) sessionStorage.webmcpShown = true;
      if (sessionStorage.webmcpShown) setAsked(true);
      if (widget && !loaded && sessionStorage.webmcpBridge) load();
    } catch {
      // Where storage is blocked, nothing is remembered.
    }
  });

  const trigger = (
    <button type="button" style={style} data-webmcp-trigger onClick={load}>
      {words.widgetTrigger}
    </button>
  );
  return [widget && (loaded || ((isAsked || widget === "always") && trigger)), setAsked];
}
