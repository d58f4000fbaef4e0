import { usePathname } from "next/navigation";
import { useSyncExternalStore } from "react";

const WRITTEN = "site:cookie-written";

function subscribe(onChange: () => void): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  // The Cookie Store tells of other tabs' changes at once. Without it, coming back to the tab does.
  globalThis.cookieStore?.addEventListener("change", onChange, { signal });
  for (const event of [WRITTEN, "focus", "pageshow"]) addEventListener(event, onChange, { signal });
  return () => controller.abort();
}

/** A script-readable cookie, which lets a static page differ by visitor. null if unset, undefined until hydration. */
export function useCookie(name: string): string | null | undefined {
  // A Server Action may set the cookie and then redirect, so read it again on each navigation.
  usePathname();
  return useSyncExternalStore(
    subscribe,
    () => new RegExp(`(?:^|; )${name}=([^;]+)`).exec(document.cookie)?.[1] ?? null,
    () => undefined,
  );
}

/** Without `maxAge` it lasts until the browser closes. */
export function writeCookie(name: string, value: string, maxAge?: number): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store is missing on plain HTTP.
  document.cookie = `${name}=${value}; Path=/; SameSite=Lax${maxAge === undefined ? "" : `; Max-Age=${maxAge}`}`;
  dispatchEvent(new Event(WRITTEN));
}
