import { once } from "node:events";
import { createServer } from "node:http";
import { beforeAll, describe, onTestFinished, vi } from "vitest";
import { stringify } from "yaml";
import { z } from "zod";
import { startApp } from "@/test/support/app";
import { startSite, withFrontMatter } from "@/test/support/content";
import { sql } from "@/test/support/gate";
import { contractPages, sourceContract } from "@/test/support/source-contract";

// The first statement starts the database, which on a busy machine takes longer than the gate waits.
beforeAll(() => sql("SELECT 1").then(() => {}));

describe("the Markdown source", () => {
  const files = contractPages.map(({ path, markdown, ...matter }) => [
    `${path}/index.md`,
    withFrontMatter(stringify(matter), markdown),
  ]);
  sourceContract(() => startSite(Object.fromEntries(files)));
});

describe("the source in docs/content-sources.md", () => {
  sourceContract(async () => {
    const server = createServer((_, response) => response.end(JSON.stringify(contractPages)));
    await once(server.listen(0, "127.0.0.1"), "listening");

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
      server.close();
      for (const path of [settings, live]) vi.doUnmock(path);
    });

    const url = `http://127.0.0.1:${server.address().port}`;
    const app = await startApp({ config: { content: { source: "feed", url } } });
    const callAs = (options) => {
      const client = app.client(options);
      return async (tool, input = {}) => (await client.call(tool, input)).body;
    };
    return { callAs, call: callAs() };
  });
});
