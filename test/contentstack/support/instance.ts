import { onTestFinished, vi } from "vitest";
import { wakeDatabase } from "@/lib/webmcp/testing/database";
import { startApp } from "@/test/support/app";
import { sql } from "@/test/support/gate";
import { type } from "./model";
import { startStandIn } from "./stand-in";

/** A stand-in that lasts as long as the test, and that the environment points to. */
export async function startStack(entries, types = Object.keys(entries).map((uid) => type(uid))) {
  await wakeDatabase();
  const stack = await startStandIn({ types, entries });
  for (const [name, value] of Object.entries(stack.env)) vi.stubEnv(name, value);
  onTestFinished(async () => {
    // The second look that a webhook leaves behind must not outlive the stand-in.
    await settle();
    stack.stop();
    vi.unstubAllEnvs();
    await sql("DELETE FROM webmcp_contentstack_copy");
  });
  return stack;
}

// What Vercel provides, so that `waitUntil` tells the tests of work that goes on after an answer.
const background = [];
globalThis[Symbol.for("@vercel/request-context")] = {
  get: () => ({ waitUntil: (work) => background.push(work) }),
};

export async function settle() {
  while (background.length > 0) await background.shift();
}

/** One server instance. Several share the database and the stand-in, and nothing in memory. */
export async function startInstance(content = {}, { config, tools } = {}) {
  for (const name of ["held", "updates"]) delete globalThis[Symbol.for(`webmcp.contentstack.${name}`)];
  const app = await startApp({
    tools,
    config: {
      rateLimit: { perClient: 100_000, perSite: 100_000 },
      timeoutSeconds: 100,
      content: { source: "contentstack", contentTypes: ["page"], ...content },
      ...config,
    },
  });
  // Loaded now, or they would load into the instance that starts next.
  await import("@/lib/webmcp/content/sources/contentstack/proxy/webhook");
  const { liveSources } = await import("@/lib/webmcp/content/sources/live");
  const source = await liveSources.contentstack();
  liveSources.contentstack = async () => source;
  const { POST } = await import("@/app/api/contentstack/route");
  await app.client().grant();

  const call = app.callAs();
  return {
    app,
    callAs: app.callAs,
    call,
    read: (slug) => call("page-content", { slug }),
    /** The page's text, or the code of the failure. */
    text: (slug) => call("page-content", { slug }).then(({ content, error }) => content ?? error.code),
    notify: async (init) => (await POST(new Request("http://localhost/api/contentstack", init))).status,
  };
}

/** Moves all that is stored into the past. */
export async function age(minutes) {
  const ago = `- interval '${minutes} minutes'`;
  await sql(`UPDATE webmcp_contentstack_change SET read_at = read_at ${ago}`);
  await sql(`UPDATE webmcp_contentstack_copy SET listed_at = listed_at ${ago}, failed_at = failed_at ${ago}`);
}
