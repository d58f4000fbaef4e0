import { type Failure, toolError } from "../core/failure";
import { cleanPath } from "../core/paths";
import { recordOf } from "../core/unknown";
import { readPageMeta, waitFor } from "./page-meta";
import type { CallOptions, Runtime } from "./types";

const TIMEOUT_MS = 15_000;

/** The address of a page on this origin, or undefined for anything else. */
function ownUrl(path: unknown): URL | undefined {
  if (typeof path !== "string" || !/^(\/(?![/\\])|https?:\/\/|[\w-]+([/?#]|$))/i.test(path)) return undefined;
  const url = URL.canParse(path, location.origin) ? new URL(path, location.origin) : undefined;
  // "/.//host" resolves to a path that a router would read as another host.
  return url?.origin === location.origin && !url.pathname.startsWith("//") ? url : undefined;
}

/** The router gives no sign of a 404, and loads anything that is not a page in full, which would lose the call. */
async function locate(url: URL, signal?: AbortSignal): Promise<URL | Failure> {
  const response = await fetch(url, { method: "HEAD", mode: "same-origin", signal }).catch(() => undefined);
  if (!response || response.status >= 500)
    return toolError("That page could not be opened.", { code: "navigation_failed" });
  const isPage = response.ok && response.headers.get("content-type")?.startsWith("text/html");
  const found = isPage && ownUrl(response.url + url.hash);
  return (
    found ||
    toolError("There is no such page. Find one with search or navigation.", { code: "page_not_found" })
  );
}

export async function navigateTo(
  runtime: Runtime,
  input: unknown,
  { signal }: CallOptions,
): Promise<unknown> {
  const asked = ownUrl(recordOf(input).path);
  if (!asked || Object.keys(recordOf(input)).length > 1) {
    const issues = [{ path: "path", rule: "format" }];
    return toolError("Give only a path on this site, such as /about.", { code: "invalid_input", issues });
  }
  const url = await locate(asked, signal);
  if (!(url instanceof URL)) return url;

  const where = ({ pathname, search }: URL | Location): string => pathname + search;
  const from = where(location);
  await runtime.navigate?.(where(url) + url.hash);
  const hasArrived = (): boolean =>
    (from === where(url) || where(location) !== from) && runtime.page === cleanPath(location.pathname);
  // Another root layout brings a provider of its own, and this one is then unmounted.
  await waitFor(() => hasArrived() || !runtime.page || signal?.aborted, TIMEOUT_MS);
  if (runtime.page && !hasArrived())
    return toolError("That page did not open in time.", { code: "navigation_failed" });

  const { path, title } = await readPageMeta(runtime.manifest.locale);
  for (let seen: unknown; seen !== runtime.settled; await seen) seen = runtime.settled;
  return { path, title };
}
