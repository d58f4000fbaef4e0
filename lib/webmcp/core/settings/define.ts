import type { z } from "zod";
import type { Words } from "../words";
import type { deploymentSettings, siteSettings } from "./schema";

type SiteConfig = Omit<z.input<typeof siteSettings>, "words"> & { words?: Partial<Words> };

/** A site inherits from the top level, so it names only what differs. */
type SiteOverrides = { [Key in keyof SiteConfig]?: Partial<SiteConfig[Key]> } & { url: string };

export type Config = SiteConfig &
  Omit<z.input<typeof deploymentSettings>, "sites"> & { sites?: Record<string, SiteOverrides> };

/** Gives webmcp.config.ts its types. The values are checked at build and at start. */
export function defineConfig(config: Config): Config {
  return config;
}
