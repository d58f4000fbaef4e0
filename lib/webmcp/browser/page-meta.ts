import { cleanPath } from "../core/paths";

export interface PageMeta {
  path: string;
  title: string;
  description: string;
  locale: string;
  canonical: string;
}

/** Resolves once the condition holds, or the time is up. It uses timers, as frames stop in a hidden tab. */
export async function waitFor(condition: () => unknown, milliseconds: number): Promise<void> {
  for (const end = Date.now() + milliseconds; !condition() && Date.now() < end; ) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

export async function readPageMeta(siteLocale: string): Promise<PageMeta> {
  // Metadata streams in after a navigation, and until then there is no title.
  await waitFor(() => document.title, 2000);
  return {
    path: cleanPath(location.pathname),
    title: document.title,
    description: document.querySelector<HTMLMetaElement>("meta[name=description]")?.content ?? "",
    locale: document.documentElement.lang || siteLocale,
    canonical:
      document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href ??
      location.origin + location.pathname,
  };
}
