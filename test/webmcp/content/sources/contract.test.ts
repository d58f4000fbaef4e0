import { describe, onTestFinished, vi } from "vitest";
import { stringify } from "yaml";
import { z } from "zod";
import { startApp } from "@/test/support/app";
import { startSite, withFrontMatter } from "@/test/support/content";
import { serve } from "@/test/support/serve";
import { contractPages, sourceContract } from "@/test/support/source-contract";

describe("the Markdown source", () => {
  const files = contractPages.map(({ path, markdown, ...matter }) => [
    `${path}/index.md`,
    withFrontMatter(stringify(matter), markdown),
  ]);
  sourceContract(() => startSite(Object.fromEntries(files)));
});

describe("the source in docs/content-sources.md", () => {
  sourceContract(async () => {
    const url = await serve((_, response) => response.end(JSON.stringify(contractPages)));

    // The two lines that the page has its reader add.
    const [settings, live] = ["@/lib/webmcp/core/settings/content", "@/lib/webmcp/content/sources/live"];
    const feed = () => import("@/docs/examples/feed-source");
    vi.doMock(settings, async (original) => {
      const { contentSettings, ...rest } = await original();
      const options = [...contentSettings.options, (await feed()).feedSettings];
      return { ...rest, contentSettings: z.discriminatedUnion("source", options) };
    });
    vi.doMock(live, () => ({ liveSources: { feed } }));
    onTestFinished(() => {
      for (const path of [settings, live]) vi.doUnmock(path);
    });

    const app = await startApp({ config: { content: { source: "feed", url } } });
    return { callAs: app.callAs, call: app.callAs() };
  });
});
