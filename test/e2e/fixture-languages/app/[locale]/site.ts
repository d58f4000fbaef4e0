import { notFound } from "next/navigation";

/** Each language's key under `sites`. The top level of the settings is "default". */
export const SITES = new Map([
  ["en", "default"],
  ["de", "de"],
]);

export const siteOf = (locale: string): string => SITES.get(locale) ?? notFound();
