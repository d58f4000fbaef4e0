// Add a source here. See docs/content-sources.md.
import type { Site } from "../../core/site";
import type { Snapshot } from "../snapshot";

interface LiveSource {
  /** Called for every tool call and rendered page. It returns the same object until the content changes. */
  currentSnapshot(site: Site): Promise<Snapshot>;
}

/** The sources whose pages change without a deploy. Each loads only for a site that names it. */
export const liveSources: Record<string, () => Promise<LiveSource>> = {
  // By the value of `content.source`.
  contentstack: () => import("./contentstack/proxy/current"), // part:contentstack
};
